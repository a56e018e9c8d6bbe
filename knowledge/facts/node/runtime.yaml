# The container runtime, and the kernel and drivers below it.
terms:
  runtime-socket:
    - containerd.sock
    - crio.sock
    - cri-dockerd.sock
    - dockershim.sock
    - containerd-containerd
  # Docker's own errors also come from build machines, so these say that the kubelet was the caller.
  kubelet-runtime-call:
    - failed to (run|create) Kubelet
    - (GenericPLEG|ContainerGCFailed|ImageGCFailed|KubeletNotReady)
    - from (runtime|image) service failed
    - Container runtime sanity check failed
    - failed to get docker version
    - Error getting image list
    - call to the Docker client
values:
  - { name: sysctlSetting, label: "Kernel setting, as name=value", shape: text }
  - { name: pauseImage, label: A pause image that the node can pull, shape: image }
  - name: runtimeService
    label: The runtime's service (containerd, crio or cri-docker)
    shape: name
    usual: containerd
    find: ["/run/{runtimeService}/(containerd|crio).sock"]
facts:
  - id: runtime-socket-dead
    says: Nothing answers at the container runtime's socket
    text:
      - all:
          [
            $runtime-socket,
            [
              $refused,
              $no-such-file,
              "make sure you are running as root and the endpoint has been started",
              "failed to dial ... deadline exceeded",
            ],
          ]
        none: [unknown service, $not-permitted, "Registration of the", "unable to create containerd client", hostPath]
        # crictl and image scanners try each runtime's socket in turn.
        notNear: [using default endpoints, no podman socket found]
      - all:
          [
            Cannot connect to the Docker daemon,
            [$kubelet-start-failure, "failed to get docker version", "[ERROR ", "rpc error"],
          ]
      - all: [Cannot connect to the Docker daemon]
        from: kubelet
      - "[ERROR Service-Docker]"
      - all:
          [
            $kubelet-runtime-call,
            [
              cannot connect to Docker endpoint,
              Cannot connect to the Docker daemon,
              Is the docker daemon running,
              "dial unix: missing address",
            ],
          ]
      - all: [$kubelet-runtime-call, ["docker.sock*"], [$refused, $no-such-file, $reset]]
      - all:
          [
            [
              cannot connect to Docker endpoint,
              "dial unix ... docker.sock: ... (connection refused|no such file or directory)",
            ],
          ]
        from: kubelet
      - all: ["docker is required for container runtime", executable file not found]
      - Unit file cri-docker.socket does not exist
    endedBy: [kubelet-registered]
  - id: runtime-default-socket-dead
    says: crictl tried a default socket at which nothing answers
    text:
      - { all: [$runtime-socket, [$refused, $no-such-file, $timed-out]], near: [using default endpoints] }
  - id: runtime-reported-down
    says: The container runtime is reported as not running
    generic: true
    text:
      - { all: [container runtime is down], none: ["2562047h*"] }
      - container runtime is not running
      - Container runtime not ready
      - Container runtime sanity check failed
      - { all: ["(ContainerRuntimeUnhealthy|ContainerRuntimeProblem)(=| | is now: )True"] }
      - "(containerd|crio|docker|cri-docker).service: Failed with result"
      - Failed to start (containerd container runtime|Docker Application Container Engine)
      - {
          all: ["Active: (inactive|failed)"],
          near: [["containerd.service - containerd", "crio.service -", "cri-docker.service -"]],
          notNear: ["Active: active", "kubelet.service -"],
        }
      - {
          all: ["Active: (inactive|failed)"],
          near: ["docker.service - Docker", [kubelet, NotReady]],
          notNear: ["containerd.service -", "kubelet.service -"],
        }
      - container runtime is not up
      - could not connect to the container runtime
      - failed to create new CRI (runtime|image) service
      - "Job for (containerd|crio|cri-docker).(service|socket) failed"
      - "(containerd|crio|cri-docker).service: (Main process exited|Start request repeated too quickly)"
      - "Unit (containerd|crio|cri-docker).service (not found|could not be found|is masked)"
      - { all: ["(docker|containerd|crio) service is not active, please run"], none: [WARNING] }
      - {
          all:
            [
              [ContainerGCFailed, GenericPLEG, from runtime service failed],
              ["code = Unavailable", "grpc: the connection is unavailable"],
            ],
        }
      - {
          all: ["validate CRI v1 (runtime|image) API for endpoint", "code = Unavailable"],
          notNear: [using default endpoints],
        }
      - { all: [$kubelet-start-failure, failed to get docker version], none: [client version, too (old|new)] }
      - { all: [$kubelet-start-failure, server is not initialized yet] }
      - "FAIL: Service snap.microk8s.daemon-containerd is not running"
    endedBy: [kubelet-registered, node-became-ready]
  - id: runtime-connection-not-validated
    says: The kubelet could not make its first call to the container runtime
    generic: true
    text:
      - {
          all: [[validate service connection, "validate CRI v1 (runtime|image) API for endpoint"]],
          none: [Unimplemented, not implemented],
        }
      - failed to get docker version
    endedBy: [kubelet-registered]
  - id: runtime-version-unknown
    says: The node's kubelet could not ask its runtime for its version
    about: Node
    object:
      - { kind: Node, where: { columns.CONTAINER-RUNTIME: { like: "*://Unknown" } } }
      - { kind: Node, where: { status.nodeInfo.containerRuntimeVersion: { like: "*://Unknown" } } }
  - id: runtime-calls-fail
    says: Calls to the container runtime time out
    generic: true
    text:
      - all:
          [
            "(ListPodSandbox|ListContainers|Status|Version|ContainerStatus|PodSandboxStatus|StopPodSandbox|StopContainer)
            ... from runtime service failed",
            [$timed-out, operation timeout],
          ]
      - all:
          [
            [
              "GenericPLEG: Unable to retrieve pods",
              "PLEG: Ignoring events for pod",
              "PLEG: Write status",
              Container runtime sanity check failed,
              ContainerGCFailed,
            ],
            [$timed-out, operation timeout, received message larger than max],
          ]
      - all: ["(ListPodSandbox|ListContainers) ... from runtime service failed", received message larger than max]
      - "task (docker|dockerd|containerd|runc):{_} blocked for more than"
      - all: [[KillContainerError, KillPodSandboxError], ["code = DeadlineExceeded", operation timeout]]
        none: [failed to destroy network, "plugin type="]
  - id: runtime-cannot-list-pods
    says: The kubelet cannot get the list of pods from the runtime
    generic: true
    text: ["GenericPLEG: Unable to retrieve pod*", "(ListPodSandbox|ListContainers) ... from runtime service failed"]
    endedBy: [kubelet-registered, node-became-ready]
  - id: runtime-name-still-reserved
    says: An earlier request to create the same container or sandbox has not finished
    generic: true
    text: ["failed to reserve (sandbox|container) name"]
  - id: runtime-lacks-cri
    says: The runtime answers, but does not serve the CRI version that was asked for
    fatal: true
    text:
      - unknown service runtime.v1*
      - CRI v1 (runtime|image) API is not implemented
  - id: containerd-cri-plugin-disabled
    says: containerd's configuration disables the CRI plugin
    analyzer: true
    text: [{ all: ["disabled_plugins = [cri]"], none: ["# disabled_plugins", "#disabled_plugins"] }]
  - id: containerd-cri-plugin-failed
    says: containerd runs without its CRI plugin, which did not load
    text:
      - "io.containerd.grpc.v1 cri {_} error"
      - "io.containerd.cri.v1 (runtime|images) {_} error"
  - id: runtime-config-rejected
    says: The runtime rejects its configuration
    fatal: true
    text:
      - { all: [failed to (load|unmarshal) TOML, ["containerd*", config.toml, at row]] }
      - { all: ["failed to load TOML:"], none: [.toml] }
      - invalid (plugin key|disabled plugin|required plugin) URI
      - expected containerd config version
      - "invalid plugin config:"
      - mirrors cannot be set when config_path is provided
      - systemd_cgroup only works for runtime
      - no corresponding runtime configured in
      - container.Runtime.Name must be set
      - { all: ["failed to (decode|parse)", hosts.toml] }
      - invalid host tree
      - unable to configure the Docker daemon with file
      - {
          all:
            [
              [unable to decode configuration, validating runtime config, "error loading registries configuration"],
              ["crio*", "registries.conf*"],
            ],
        }
      - { all: [["failed to parse", "unmarshal"], registries.yaml] }
      - "invalid cri (image|runtime) config:"
      - { all: [failed to create CRI service, failed to find snapshotter] }
      - invalid runtime name ... correct runtime name should be
      - "runtime io.containerd.(runc.v1|runtime.v1.linux) binary not installed"
      - invalid runtime_path for runtime
      - { all: [failed to load plugin, "io.containerd.(grpc.v1.cri|cri.v1.)*", "toml:"] }
  - id: containerd-registry-settings-clash
    says: containerd's configuration sets both mirrors and config_path
    analyzer: true
  - id: containerd-table-of-other-version
    says: containerd's configuration has a table that its version of the file does not use
    analyzer: true
  - id: containerd-ignores-key
    says: containerd ignores a key of its configuration
    text: [Ignoring unknown key in TOML]
  - id: pleg-stalled
    says: The kubelet has not been able to list its pods for minutes
    about: Node
    text:
      - { all: [pleg was last seen active], none: ["2562047h*"] }
      - { all: [PLEG is not healthy], none: ["2562047h*", pleg has yet to be successful] }
  - id: sandbox-image-pull-fails
    says: The node cannot get the pause image that every pod needs
    text:
      - failed to (get|pull) sandbox image
      - all:
          [
            ["(create|creating) pod sandbox", CreatePodSandbox, RunPodSandbox, FailedCreatePodSandBox, "for POD with"],
            [
              "(pull|pulling) image ... pause*",
              "docker:// ... pause:",
              "image pull failed for ... pause*",
              "No such image: ... pause*",
            ],
          ]
      - all: ["StartContainer for POD with", [ErrImagePull, ImagePullBackOff]]
      - all: [["(pull|pulling) image", image pull failed for], ["/pod-infrastructure:"]]
      - all:
          [
            ["(create|creating) pod sandbox", CreatePodSandbox, RunPodSandbox, FailedCreatePodSandBox],
            ["failed (pulling|to pull) image", "error pulling image"],
          ]
      - all: ["pause/manifests/", [$timed-out, $no-route, $refused, $no-such-host, $unknown-authority]]
  - id: sandbox-image-not-mirrored
    says: kubeadm uses a mirror, while the runtime takes its pause image from the default registry
    text:
      - all:
          [
            "detected that the sandbox image (registry.k8s.io|k8s.gcr.io)",
            inconsistent with that used by kubeadm,
            It is recommended,
          ]
        none: ["(use|using) registry.k8s.io/"]
  - id: node-inotify-exhausted
    says: The node has no inotify instances or watches left
    text:
      - all:
          [
            [
              "inotify*",
              "fsnotify*",
              "(create|creating|start|add) ... watcher",
              "allocate directory watch",
              "Failed to watch directory",
              "Failed to start cAdvisor",
              "Failed to create control group inotify object",
            ],
            [too many open files, $no-space],
          ]
      - "failed complete: too many open files" # kube-proxy, on creating its config watcher
      - (inotify watch limit reached|inotify instance limit reached|inotify resources exhausted)
      - limit ... on the number of inotify (instances|watches) has been reached
      - System limit for number of file watchers reached
      - all: [inotify cannot be used, [too many open files, $no-space]]
  - id: node-kernel-table-full
    says: A table of the node's kernel is full
    text:
      - table full, dropping packet
      - (neighbor|neighbour) table overflow
      - too many open files in system
      - "file-max limit {_} reached"
      - "create session key: disk quota exceeded"
      - { all: [seccomp, errno 524] }
      - Conntrack table usage over
  - id: node-cannot-fork
    says: The runtime or the kubelet cannot start another process or cgroup
    text:
      - all:
          [
            ["fork/exec", pthread_create failed],
            resource temporarily unavailable,
            ["runc*", "containerd*", "OCI runtime", "iptables*", sandbox],
          ]
      - failed to create new OS thread
      - {
          all: ["pthread_create failed: Resource temporarily unavailable"],
          near: [[kubelet.service, containerd.service, docker.service]],
        }
      - fork rejected by pids controller
      - all: ["mkdir /sys/fs/cgroup/", [$no-space, cannot allocate memory]]
      - all: [too many open files]
        from: [kubelet, containerd]
      - all: [["can't fork", "fork: retry", cannot fork], [resource temporarily unavailable, No child processes]]
        command: ["kubectl exec", crictl]
  - id: node-aio-contexts-used-up
    says: The node has no contexts for asynchronous I/O left (fs.aio-max-nr)
    text: [{ all: ["io_setup() failed", Resource temporarily unavailable], near: [["ingress*", "kube*", pod]] }]
  - id: gpu-versions-disagree
    says: The NVIDIA driver does not fit its libraries or the image's CUDA version
    text:
      - driver/library version mismatch
      - CUDA driver version is insufficient for CUDA runtime version
      - "unsatisfied condition: cuda*"
      - system has unsupported display driver / cuda driver combination
      - forward compatibility was attempted on non supported HW
      - The NVIDIA driver on your system is too old
      - "NVRM: API mismatch"
      - (ERROR_LIB_RM_VERSION_MISMATCH|cudaErrorInsufficientDriver|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH)
      - the provided PTX was compiled with an unsupported toolchain
      - kernel version {_} does not match DSO version
  - id: gpu-driver-unavailable
    says: A container cannot load the NVIDIA driver
    text:
      - "nvidia-container-cli: (initialization|requirement|detection|mount|ldcache) error"
      - "nvidia-container-cli.real: initialization error"
      - could not load NVML library
      - Failed to initialize NVML
      - nvml init failed
      - couldn't communicate with the NVIDIA driver
      - "(libnvidia-ml.so.1|libcuda.so.1): cannot open shared object file"
      - did you configure the NVIDIA Container Toolkit
      - Found no NVIDIA driver on your system
      - unresolvable CDI devices ... nvidia.com*
      - no kernel image is available for execution on the device
      - container was built for NVIDIA Driver Release {_} or later
      - { all: ["/dev/(nvidiactl|nvidia-uvm):", $no-such-file] }
  - id: runtime-cannot-run-runc
    says: The runtime cannot run runc
    text:
      - "runc: symbol lookup error"
      - "exec: runc: executable file not found"
  - id: runtime-slow-to-create
    says: The runtime timed out while it created a sandbox or a container
    generic: true
    endedBy: [volume-in-use-by-container]
    text:
      - {
          all:
            [
              [
                Failed to create pod sandbox,
                Failed create pod sandbox,
                RunPodSandbox from runtime service failed,
                CreateContainer in sandbox,
                CreateContainerError,
              ],
              ["code = DeadlineExceeded", "operation timeout", "CreateContainerError: context deadline exceeded"],
            ],
          none: [network, "plugin type=", image],
        }
  - id: gpu-stack-awaited
    says: The GPU operator's pods wait for the driver and toolkit
    text:
      - waiting for nvidia container stack to be setup
  - id: runtime-state-damaged
    says: containerd's records of its containers are damaged, or no longer match its files
    fatal: true
    text:
      - "failed to recover state: failed to reserve (sandbox|container) name"
      - { all: [failed to create prepare snapshot dir, $no-such-file] }
  - id: inotify-limit-at-default
    says: The limit on inotify instances is the default of 128
    text:
      - "fs.inotify.max_user_instances = 128"
