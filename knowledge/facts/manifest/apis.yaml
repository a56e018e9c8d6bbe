values:
  - { name: customresourcedefinition, label: "CustomResourceDefinition name, as plural.group", shape: host }
  - { name: crdSource, label: File or URL of the project's CRDs, shape: word }
facts:
  - id: kind-not-served
    says: The API server does not serve a kind that a client asked for
    generic: true
    text:
      - no matches for kind
      - no matches for {_}, (Kind|Resource)=
      - The Kubernetes API could not find
      - isn't valid for cluster, check the APIVersion
      - Failed to find exact match for {_} by
      - all: ["apiVersion {_} in", is not available]
      - all:
          [["failed to list", "failed to watch", "(get|post|put|patch) {_})"], the server could not find the requested]
        none: [metrics.k8s.io, "(get|post) (pods|services|nodes|namespaces)", "services http*", PartialObjectMetadata]
      - all:
          [
            [failed to get API group resources, resources in GroupVersion],
            [the server could not find the requested resource, no matches for],
          ]
      - all: [/apis/, the server could not find the requested resource]
        none: [metrics.k8s.io]
      # What is being created cannot be missing, and a missing namespace is named.
      - all: ["(error|failed to|unable to) (create|creating) ... the server could not find the requested resource"]
      - the server doesn't have a resource type
      - {
          all: ["Failure executing:", /apis/],
          near: [["Message: Not Found", 404 page not found]],
          none: [Forbidden, Unauthorized, is invalid],
        }
      - all:
          - cannot be handled as a
          - is registered for version {_}.k8s.io/
  - id: core-kind-not-served
    says: A client finds not even the kinds that every cluster serves, so it has no list of the API
    text: ["no matches for kind (Pod|Service|ServiceAccount|ConfigMap|Secret|Namespace) in version v1"]
  - id: api-version-removed
    says: The cluster refused an apiVersion that Kubernetes has removed
    analyzer: true
  - id: program-watches-unserved-api
    says: A program keeps asking for a list that the API server does not serve
    text: ["failed to list {_}: the server could not find the requested"]
  - id: api-version-probably-removed
    says: A client asks for an API that Kubernetes has removed
    analyzer: true
  - id: api-version-removed-in-cluster
    says: A manifest uses an apiVersion that this cluster's version no longer serves
    analyzer: true
  - id: api-version-removed-upstream
    says: A manifest uses an apiVersion that current releases no longer serve
    analyzer: true
  - id: api-version-too-new
    says: The cluster is older than an apiVersion that was asked for
    analyzer: true
  - id: api-version-probably-too-new
    says: The cluster does not serve a built-in apiVersion that current releases have
    analyzer: true
  - id: api-version-never-existed
    says: A kind is misspelt, or paired with a built-in apiVersion that never held it
    analyzer: true
    text:
      - all: ["cannot be handled as a", "no kind {kind} is registered for version (v1|apps/v1|batch/v1)"]
  - id: custom-kind-not-served
    says: The cluster does not serve a kind that only a CustomResourceDefinition can add
    analyzer: true
  - id: custom-kind-probably-not-served
    says: A client asks for a resource that is not built in, and the cluster does not have it
    analyzer: true
    text:
      - if kind is a CRD, it should be installed before calling Start
      - API did not recognize GroupVersionKind from manifest
      - (customresourcedefinitions|customresourcedefinition).apiextensions.k8s.io {customresourcedefinition} not found
      - (CRD|CRDs) (is|are) not installed
      - CRDs do not seem to be present
      - (unable to|could not|cannot|couldn't) find (required |)(CRD|CRDs)
      - Required GatewayAPI resources are not found
  - id: custom-version-not-served
    says: A custom kind is installed, in other versions than the one asked for
    analyzer: true
  - id: custom-version-probably-not-served
    says: A custom kind was asked for in a version that its project has retired or ships apart
    analyzer: true
  - id: crd-out-of-step
    says: A controller or chart uses fields that the installed CustomResourceDefinition lacks
    text:
      - all: [failed to create typed (patch|live) object, field not declared in schema]
        none: ["(apps|batch|policy|networking.k8s.io|autoscaling)/{_}, Kind=", "; /v1, Kind="]
      - all: [Reconciler error, "unknown field status."]
      - all:
          [
            ["(UPGRADE|INSTALLATION) FAILED", unable to build kubernetes objects],
            ValidationError,
            [unknown field, invalid type for],
          ]
        none: [io.k8s.api., io.k8s.apimachinery., io.k8s.apiextensions*, io.k8s.kube-aggregator.]
      - all:
          [
            [CRD, CRDs],
            ["(is|are) (outdated|out of date|too old)", version mismatch, "(unsupported|incompatible) version"],
          ]
      - all: [CustomResourceDefinition, "does not (have|contain|serve) version"]
      - Installing experimental CRDs on top of standard channel CRDs is prohibited
      - all: [[UnsupportedVersion, SupportedVersion=False], [Gateway API, CRD, CRDs]]
      - all: ["the API version in the data", does not match the expected API version]
        none: ["(apps|extensions|batch|policy|networking.k8s.io|autoscaling)/v*"]
  - id: status-field-dropped
    says: The API server stored a controller's update without a status field that the definition lacks
    text: [{ all: [[KubeAPIWarningLogger, controller-runtime, "warnings.go"], "unknown field status."] }]
  - id: custom-field-unknown
    says: A custom resource has a field that its installed definition lacks
    text:
      - all: ["ValidationError(", [unknown field, invalid type for]]
        none: [io.k8s.api., io.k8s.apimachinery., io.k8s.apiextensions*, io.k8s.kube-aggregator.]
        near: [["in (com|io|org|dev|sh|co|net).", "for (com|io|org|dev|sh|co|net)."]]
      - all: ["cannot be handled as a {kind}: strict decoding error: unknown field"]
        where:
          kind:
            not:
              [
                Pod,
                Deployment,
                StatefulSet,
                DaemonSet,
                ReplicaSet,
                Job,
                CronJob,
                Service,
                Ingress,
                ConfigMap,
                Secret,
                Namespace,
                ServiceAccount,
                Role,
                RoleBinding,
                ClusterRole,
                ClusterRoleBinding,
                PersistentVolume,
                PersistentVolumeClaim,
                StorageClass,
                NetworkPolicy,
                HorizontalPodAutoscaler,
                PodDisruptionBudget,
                CustomResourceDefinition,
              ]
  - id: kind-hidden-by-discovery
    says: A kind could not be looked up because API discovery itself failed
    analyzer: true
