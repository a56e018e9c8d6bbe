# Values that most areas use. A fact about an object also takes its name, under its kind in lower case, and its namespace.
values:
  - name: namespace
    label: Namespace
    shape: name
    find:
      - "webhook ... https://{service}.{namespace}.svc"
      - "pod={namespace}/{pod}"
      - '(cannot|forbidden|not found|not allowed) ... in the namespace "{namespace}"'
      - "Assertion Subject: system:serviceaccount:{namespace}:"
      - "in namespace {namespace}"
      - "for pod {pod}_{namespace}("
      - "pod={pod}_{namespace}("
      - "in pod {pod}_{namespace}("
      - ") pod {pod} (UID:"
      - "Successfully assigned {namespace}/{pod} to"
      - "/namespaces/{namespace}/"
      - "namespace={namespace}"
      - "to set up pod {pod}_{namespace} network"
      - "evicting pods/{_} -n {namespace} ("
      - "(pod:|in Pod) {pod}_{namespace}("
      - "deletion of namespace {namespace} failed"
      - "is not permitted in {namespace} namespace"
      - "error processing PVC {namespace}/{persistentvolumeclaim}:"
      - "service account [{namespace}/{serviceaccount}]"
  - name: pod
    label: Pod name
    shape: name
    find:
      - "pod={namespace}/{pod}"
      - "for pod {pod}_{namespace}("
      - "pod={pod}_{namespace}("
      - "in pod {pod}_{namespace}("
      - ") pod {pod} (UID:"
      - "Successfully assigned {namespace}/{pod} to"
      - "pods {pod} is forbidden"
      - "to set up pod {pod}_{namespace} network"
  - name: container
    label: Container name
    shape: name
    find:
      [
        "container={container}",
        "StartContainer for {container} with",
        "restarting failed container {container} in pod",
        "Container {container} failed (liveness|startup) probe",
        "(lifecycle hook|throttling) ... for container {container} in pod",
        "), container: {container})",
      ]
  - name: node
    label: Node name
    shape: name
    find:
      [
        "node={node}",
        "Successfully assigned {_} to {node}",
        "system:node:{node}",
        "(node|nodes) {node} not found",
        "unable to drain node {node}",
        "lease: node {node} pod cidr",
        "node {node} cannot be removed",
      ]
  - name: workload
    label: Affected workload, such as deployment/web
    shape: word
  # The pod that shows a fault is often its victim, so these two are never taken from the evidence.
  - { name: culpritWorkload, label: "The workload at fault, such as deployment/web", shape: word }
  - { name: culpritNamespace, label: Namespace of the workload at fault, shape: name }
  - {
      name: kind,
      label: Kind of object,
      shape: word,
      find: ["{kind} in version {_} cannot be handled", "ValidationError({kind}."],
    }
  - { name: name, label: Object name, shape: word }
  - name: image
    label: Image
    shape: image
    find:
      ["(pull|pulling|unpack) image {image}", "Container image {image} is not present", "PullImage ... image={image}"]
  - {
      name: service,
      label: Service name,
      shape: name,
      find:
        [
          "webhook ... https://{service}.{namespace}.svc",
          "(Endpoints for|Failed to allocate IP for) (Service|) {namespace}/{service}:",
          "Service {namespace}/{service} does not have",
        ],
    }
  - { name: deployment, label: Deployment name, shape: name }
  - { name: statefulset, label: StatefulSet name, shape: name }
  - { name: job, label: Job name, shape: name }
  - { name: cronjob, label: CronJob name, shape: name }
  - { name: ingress, label: Ingress name, shape: name, find: ["ingress={namespace}/{ingress}"] }
  - { name: apiservice, label: "APIService name, from kubectl get apiservices", shape: name }
  - {
      name: secret,
      label: Secret name,
      shape: name,
      find:
        [
          "SSL certificate {namespace}/{secret}(:| for host| was not found| does not)",
          "unable to transform key /registry/secrets/{namespace}/{secret}:",
        ],
    }
  - { name: configmap, label: ConfigMap name, shape: name }
  - name: serviceaccount
    label: ServiceAccount name
    shape: name
    find: ["system:serviceaccount:{_}:{serviceaccount}"]
  - name: persistentvolumeclaim
    label: Claim name
    shape: name
    find:
      [
        "persistentvolumeclaim {persistentvolumeclaim} (not|is|bound)",
        "persistentvolumeclaims {persistentvolumeclaim} (not found|is forbidden)",
      ]
  - { name: persistentvolume, label: PersistentVolume name, shape: name }
  - {
      name: storageclass,
      label: StorageClass name,
      shape: name,
      find: ["provision volume with StorageClass {storageclass}:"],
    }
  - {
      name: cluster,
      label: Cluster name,
      shape: host,
      find:
        [
          "https://api.internal.{cluster}/",
          "lookup api.internal.{cluster} on",
          "arn:aws:eks:{_}:cluster/{cluster}",
          "(kops|eks update-kubeconfig) ... --name(=|){cluster}",
          "(cannot get nodes for|error reading cluster configuration|NS records for) {cluster}:",
          "DNS Lookup for api.internal.{cluster} resolved",
          "https://api.internal.{cluster}/",
          "$kops-api-call ... https://api.{cluster}/",
          "No matching hosted zones found for .{cluster};",
        ],
    }
  - { name: region, label: Cloud region, shape: word, find: ["arn:aws:eks:{region}:"] }
  - { name: resourceGroup, label: Azure resource group, shape: word }
  - {
      name: host,
      label: Host or address,
      shape: host,
      find:
        [
          "dial tcp {host}:{port}:",
          "lookup {host} on",
          "(Get|Post|Put) https://{host}:{port}/",
          "(HTTP|HTTPS)ConnectionPool(host={host},",
        ],
    }
  - { name: port, label: Port, shape: number, find: ["dial tcp {host}:{port}:"] }
  - { name: url, label: URL, shape: url }
  - { name: file, label: Path of the file, shape: path }
  - { name: existingRole, label: The role that exists, shape: name }
  - { name: heldKind, label: Kind of the object that remains, shape: word }
  - { name: heldName, label: Name of the object that remains, shape: word }
  - { name: manifestFile, label: Your manifest file, shape: path }
  - { name: component, label: Component, shape: name }
  - {
      name: release,
      label: Helm release,
      shape: name,
      find:
        [
          "sh.helm.release.v1.{release}.v{_}",
          "(Error:|FAILED:) release {release} failed",
          "chart for release [{release}]",
        ],
    }
  - { name: chart, label: Helm chart, shape: path }
