title: The container runtime is not running, or its socket is elsewhere
says:
  - The container runtime of node {node} is not running, or its socket is elsewhere.
severity: error
alsoOutside: true
frequency: common
why: |
  The kubelet, kubeadm and crictl reach the runtime through a Unix socket. If the file is missing or refuses connections, the runtime is stopped, crashing or not installed, or the client has the wrong path. Since 1.24 `dockershim.sock` no longer exists, and Docker alone is not enough: it needs cri-dockerd.
confirms: [runtime-socket-dead, runtime-cannot-run-runc, runtime-service-inactive]
suggests:
  - { all: runtime-reported-down, not: runtime-lacks-cri }
  - { all: runtime-default-socket-dead, not: runtime-lacks-cri, severity: warning }
  - runtime-version-unknown
  - minikube-runtime-fails
hints: [runtime-connection-not-validated]
explains:
  [
    node.runtime-failing,
    node.pleg-unhealthy,
    node.kubelet-not-starting,
    node.kubelet-stopped,
    node.not-ready,
    apiserver.down,
    kubeadm.init-fails,
    kubeadm.join-fails,
    network.sandbox-fails,
    node.not-found,
    node.kubelet-restarting,
    pod.sandbox-fails,
    pod.container-creating,
    pod.not-ready,
    container.init-failing,
  ]
insteadOf: [kubeadm.host-requirements]
leadsOn: node.runtime-failing
differences:
  [
    "k3s and RKE2 run their own containerd, at `/run/k3s/containerd/containerd.sock`.",
    "containerd answers without `runc`, and starts nothing. Run `runc --version` on the node: an undefined `seccomp`
    symbol means that `libseccomp` is older than that build needs.",
  ]
keywords: [containerd.sock, container runtime is not running, crictl, dockershim]
fixes:
  - id: start-runtime
    title: Start the runtime and point the kubelet at it
    steps:
      - id: read-log
        do: See whether the runtime is installed, and why it stopped.
        run: sudo journalctl -u {runtimeService} --no-pager -n 60
        on: node
      - id: start
        do: Start it, and have it start at boot.
        run: sudo systemctl enable --now {runtimeService}
        on: node
        risk: changes
        undo: "`sudo systemctl disable --now {runtimeService}`"
      - id: compare-sockets
        do:
          If it was running, compare the sockets that exist with the ones that are configured. Correct the path, and
          give kubeadm the same one with `--cri-socket`.
        run:
          sudo ss -xl | grep -E 'containerd|crio|cri-dockerd'; sudo grep -iE 'runtime-?endpoint' /var/lib/kubelet/*.env
          /var/lib/kubelet/*.yaml /etc/crictl.yaml
        on: node
    check:
      run: sudo crictl version
      on: node
      expect: It prints the runtime's name and version.
      fixed: [RuntimeApiVersion]
references:
  - { title: Container runtimes, url: "https://kubernetes.io/docs/setup/production-environment/container-runtimes/" }
examples:
  - |
    E0303 08:10:02.114210     912 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"unix:///var/run/crio/crio.sock\": rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /var/run/crio/crio.sock: connect: connection refused\""
  - |
    F0303 08:10:02.114210     912 server.go:274] failed to run Kubelet: failed to create kubelet: failed to get docker version: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  - |
    E0607 14:02:11.530118    2210 generic.go:197] GenericPLEG: Unable to retrieve pods: cannot connect to Docker endpoint
  - |
    Job for containerd.service failed because the control process exited with error code.
  - |
    NAME    STATUS     ROLES    AGE   VERSION   CONTAINER-RUNTIME
    birch   NotReady   <none>   41d   v1.31.2   containerd://Unknown
  - |
    ○ containerd.service - containerd container runtime
         Loaded: loaded (/usr/lib/systemd/system/containerd.service; disabled; preset: enabled)
         Active: inactive (dead)
  - |
    Warning  FailedCreatePodSandBox  5s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: runc: symbol lookup error: runc: undefined symbol: seccomp_api_get
nearMisses:
  - |
    2025-03-03T08:10:02.114Z	FATAL	image scan error: scan error: unable to initialize a scanner: unable to initialize an image scanner: 3 errors occurred:
    	* containerd error: containerd socket not found: /run/containerd/containerd.sock
    	* podman error: unable to initialize Podman client: no podman socket found: stat podman/podman.sock: no such file or directory
    	* remote error: GET https://registry.example.com/v2/shop/cart/manifests/2.4: UNAUTHORIZED: authentication required
  - |
    I0303 08:10:02.114210     912 kubelet.go:1775] skipping pod synchronization - [container runtime is down PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago; threshold is 3m0s]
  - |
    build-runner: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  - |
    ContainerRuntimeUnhealthy   False   Mon, 08 Jun 2026 09:00:00 +0000   Mon, 08 Jun 2026 07:00:00 +0000   ContainerRuntimeIsHealthy   functioning properly
