values:
  - { name: storageVersion, label: "Version that the CRD now stores, such as v1", shape: word }
  - { name: kustomizationFolder, label: Folder of the kustomization, shape: path }
facts:
  - id: apply-refused
    says: A manifest could not be applied
    generic: true
    text:
      - all: ["error when (creating|applying patch|replacing|patching)"]
      - all: ["(error|failed to|unable to) (create|creating) ... the server could not find the requested resource"]
      - error validating data
      - one or more (objects failed to apply|synchronization tasks are not valid)
      - unable to recognize {_}
      - resource mapping not found
      - no objects passed to (apply|create)
    claimed: [kubectl apply fails, cannot apply the manifest]
  - id: yaml-parse-error
    says: A tool could not parse YAML
    generic: true
    text:
      - all:
          - - error converting YAML to JSON
            - YAML parse error on
            - MalformedYAMLError
            - error parsing {_} ... yaml*
        none:
          [
            kubeconfig,
            error loading config file,
            /etc/kubernetes/,
            couldn't parse as pod,
            kubelet,
            kubeadm,
            audit,
            cluster spec,
            encryption,
          ]
      - all:
          ["yaml: line {_}:", [accumulating resources, kustomiz*, failed to parse, cannot load values.yaml, manifest]]
        none: [kubeconfig, /etc/kubernetes/, couldn't parse as pod, kubelet, kubeadm]
      - invalid Yaml document separator
      - all: ["error parsing {_}", "json: (line|offset)"]
      - all: ["error parsing {_}: invalid character", [.yaml, .yml, .json]]
        none: [kubeconfig, HTTP]
  - id: yaml-parser-complaint
    says: A YAML parser reports a syntax error
    generic: true
    text:
      - all:
          - - mapping (values|keys) are not allowed (in this context|here)
            - did not find expected (key|node content|alphabetic or numeric character)
            - did not find expected ... indicator
            - "could not find expected :"
            - found character that cannot start any token
            - found a tab character that violates indentation
            - block sequence entries are not allowed
            - found unknown escape character
            - found unexpected end of stream
            - mapping key {_} already defined
        none:
          [
            kubeconfig,
            error loading config file,
            /etc/kubernetes/,
            couldn't parse as pod,
            docker-compose,
            "level=",
            "caller=",
          ]
        near: [[kubectl, helm, kustomize, apiVersion, error converting YAML]]
  - id: yaml-does-not-parse
    says: The YAML does not parse
    analyzer: true
  - id: manifest-field-rejected
    says: A field is unknown, missing or of the wrong type
    text:
      - all: ["ValidationError(", [unknown field, missing required field, invalid type for, unknown object type]]
      - all:
          [
            "error validating data",
            [
              unknown field,
              missing required field,
              unknown object type,
              invalid type,
              found invalid field,
              "(apiVersion|kind) not set",
              "field {_} is required",
              expected type,
              invalid object to validate,
              unexpected type,
            ],
          ]
      - all: [strict decoding error, [unknown field, duplicate field]]
        none:
          [
            kubelet,
            kubeadm,
            KubeletConfiguration,
            KubeProxyConfiguration,
            KubeSchedulerConfiguration,
            EncryptionConfiguration,
            audit,
            lenient,
          ]
      - all:
          [
            "cannot be handled as a",
            [
              cannot unmarshal,
              "(ReadString|readUint32|readUint64|ReadMapCB|ReadArrayCB|readObjectStart|decode slice|ReadBool)",
              "expect* {_} but",
              unknown field,
            ],
          ]
        none: [illegal base64, quantities must match, unable to parse quantity*]
      - all:
          [
            cannot unmarshal,
            "into Go struct field
            (EnvVar|ObjectMeta|Container|ContainerPort|PodSpec|ServicePort|ServiceSpec|ConfigMap|Secret|DeploymentSpec|LabelSelector|ServiceBackendPort|IngressSpec|Probe|ResourceRequirements).",
          ]
        none: [couldn't parse as pod]
      - "ReadString: expects"
      - all: [Object Kind is missing in]
        none: [failed to read event, kubeconfig, couldn't parse as pod, config file, audit]
      - cannot convert (int64|float64|bool) to string
      - all:
          [
            ["failed to create typed patch object", failed to create manager for existing fields],
            ["expected (string|numeric|list|map|boolean)", duplicate entries for key, associative list],
          ]
      - all:
          [
            field not declared in schema,
            ["(apps|batch|policy|networking.k8s.io|autoscaling)/{_}, Kind=", "; /v1, Kind="],
          ]
      - all: [is invalid, in body must be of type]
      - does not contain declared merge key
      - all:
          [
            ["patch: Invalid value", UPGRADE FAILED, cannot patch],
            ["unrecognized type:", "cannot restore (slice|struct|map) from"],
          ]
      - "from server for: {_}: resource name may not be empty"
      - all: [error validating data, unexpected GroupVersion string]
      - "doesn't match ... setElementOrder list"
      - cannot use generate name with apply
      - {
          all: [unable to decode, "cannot unmarshal ... into Go struct field"],
          none: [kubeconfig, config file, kubelet, kubeadm],
        }
      - "(unknown|missing required) field {_} in io.k8s.api."
  - id: manifest-field-required
    says: The API server reports a missing or conflicting field
    generic: true
    text:
      - all:
          [
            is invalid,
            [
              ": Required value",
              in body is required,
              "may not specify more than 1 (volume|handler) type",
              may not be specified when,
              may not be used when,
              "volumeMounts[{_}].name: Not found",
            ],
          ]
        none: [selector does not match template labels, field is immutable, updates to, may not change, kubeadm, kops]
      - "spec.{_}: Required value ... (must specify|pathType must be specified)"
      - field not declared in schema
      - { all: ["error: resource name may not be empty"], none: ["level:", "level=", "msg:"] }
      - { all: [is invalid, "Forbidden: may not be set for"] }
      - { all: ["unknown field spec.template.spec."], none: ["Warning:", warnings.go] }
  - id: manifest-field-ignored
    says: The API server dropped a field that it does not know
    generic: true
    text: [{ all: ["Warning: unknown field"], none: ["unknown field status.", creationTimestamp] }]
  - id: manifest-field-misplaced
    says: A field in the manifest is misplaced, misspelt or of the wrong type
    analyzer: true
  - id: manifest-value-rejected
    says: The API server rejects a value that breaks a validation rule
    text:
      - all:
          - [Invalid value, is invalid]
          - - must be no more than {_} (characters|bytes)
            - must consist of (lower case |)alphanumeric characters
            - (a lowercase RFC 1123|a DNS-1123|a DNS-1035) (subdomain|label)
            - a valid (label|config key|C identifier|environment variable name) must
            - must be between 1 and 65535
            - must be less than or equal to {_} limit
            - must contain only alpha-numeric characters
            - must not contain dots
            - must be an absolute path
            - Limit must be set for non overcommitable resources
            - must be a standard resource
        none: [Unable to register node, nodeRegistration, provided port is, cannot use TZ]
      - quantities must match the regular expression
      - unable to parse quantity's suffix
      - all:
          [
            illegal base64 data at input byte,
            [
              Secret,
              "v1.Secret*",
              ConfigMap,
              caBundle,
              error when creating,
              error when applying,
              UPGRADE FAILED,
              INSTALLATION FAILED,
            ],
          ]
        none: [error loading config file, kubeconfig, encryption]
      - all: [invalid release name, must match regex]
      - {
          all: ["unable to (load|decode) {_}: illegal base64 data at input byte"],
          none: [kubeconfig, certificate, encryption],
        }
      - {
          all: ["(a lowercase RFC 1123|a DNS-1123|a DNS-1035) (subdomain|label) must consist of"],
          none: [Unable to register node, nodeRegistration, kubeadm, certSANs],
        }
  - id: manifest-invalid
    says: The API server rejects a value in an object
    generic: true
    text:
      - all:
          [
            ["is invalid:", "The {_} {_} is invalid"],
            ["Invalid value:", "Unsupported value:", "Duplicate value:", "Too long:", "Too many:"],
          ]
        none:
          [
            immutable,
            cannot change roleRef,
            may not change,
            updates to,
            selector does not match,
            storedVersions,
            provided (port|IP|range),
            failed to allocate,
            "at most (262144|1048576)",
            "more than (262144|1048576)",
            spec.schedule,
            spec.timeZone,
            admission webhook,
            "resourceVersion: Invalid",
            ValidatingAdmissionPolicy,
            field can not be less than,
            in body must be of type,
            empty selector,
            can not be unset,
          ]
      - the namespace from the provided object {_} does not match the namespace
      - does not match the namespace sent on the request
  - id: manifest-value-invalid
    says: A quantity, port or label in the manifest cannot be valid
    analyzer: true
  - id: manifest-text-invalid
    says: A name or a Secret's base64 in the manifest is not valid as written
    analyzer: true
  - id: immutable-field-changed
    says: An update changes a field that cannot change
    text:
      - all:
          [
            [
              field is immutable,
              "(is|are) immutable after creation",
              "Invalid value ... Value is immutable",
              "spec: Forbidden: spec is immutable",
            ],
          ]
        none: [only dynamically provisioned, podCIDR]
      - updates to statefulset spec for fields other than
      - pod updates may not change fields other than
      - updates to (parameters|provisioner|reclaimPolicy|driverName) are forbidden
      - may not change once set
      - cannot change roleRef
      - may not be changed in an update
      - all: [immutable field detected]
      - primary clusterIP can not be unset
  - id: immutable-field-refused
    says: The API server refuses a new value for a field that never changes, in a message that was cut
    text:
      - all: [[Job, Job.batch], "is invalid: spec.template: Invalid value: core.PodTemplateSpec"]
      - all: ["is invalid: spec.selector: Invalid value: v1.LabelSelector"]
        none: [empty selector, invalid label selector, not auto-generated]
  - id: selector-rejected
    says: The API server rejects a selector that does not match the template's labels
    text:
      - all: [selector does not match template labels]
        none: [field is immutable]
      - empty selector is (invalid|not valid) for
  - id: selector-misses-template
    says: A workload's selector does not match its template's labels
    analyzer: true
  - id: annotations-too-long
    says: An object's annotations exceed 256 KiB
    text:
      - "annotations: Too long"
      - (must have at most|may not be more than) 262144 (bytes|characters)
  - id: apply-field-conflict
    says: Another field manager owns a field that the apply changes
    text:
      - Apply failed with {_} (conflict|conflicts)
      - Please review the fields above--they currently have other managers
      - There was a field manager conflict
      - conflict occurred while applying object
      - "(conflict|conflicts) with {_} ... using {_}: (- |).(spec|metadata|data|rules|webhooks)"
  - id: apply-stale-version
    says: A write carried an outdated or missing resourceVersion
    text:
      - all:
          [
            [
              "Error from server (Conflict)",
              "error when (applying patch|replacing|patching)",
              UPGRADE FAILED,
              "Error: Failed to update",
              could not be patched,
            ],
            the object has been modified,
          ]
      - all: ["metadata.resourceVersion: Invalid value", must be specified for an update]
      - resourceVersion should not be set on objects to be created
      - all:
          [
            ["Error from server (Conflict)", "error when (applying patch|replacing|patching)"],
            "Precondition failed: UID in precondition",
          ]
  - id: write-lost-race
    says: A client's write lost a race with another writer
    generic: true
    text:
      - all: [the object has been modified; please apply your changes]
        none: [leases, leaderelection, lock, "Failed to update endpoint*"]
        notFrom: [kube-controller-manager, kube-scheduler, kubelet, kube-apiserver]
  - id: namespace-not-found
    says: The namespace does not exist
    text:
      - all: ["namespaces {namespace} not found"]
        none: [Server rejected event, Unable to write event, Failed to (update|get) status for pod, when deleting]
        where: { namespace: { not: [kube-system, kube-public, kube-node-lease, default], unlike: "*/*" } }
      - the namespace from the provided object ... does not exist
  - id: kustomization-does-not-build
    says: Kustomize rejects a path, a patch or a field of the kustomization
    text:
      - failed to find unique target for patch
      - no matches for (Id|OriginalId)
      - may not add resource with an already registered id
      - unable to find one of kustomization.yaml
      - "security; file {_} is not in or below"
      - all: [evalsymlink failure on, $no-such-file]
        none: [MalformedYAMLError, "yaml: line"]
      - all:
          - - kustomize build
            - invalid Kustomization
          - unknown field
