title: The node is short of disk space or inodes
says:
  - Node {node} is short of disk space or inodes.
severity: error
alsoOutside: true
frequency: common
why: |
  Images, container logs, writable layers and `emptyDir` volumes share the node's disk. By default, when under 10% of it is free (15% where images are kept, or 5% of inodes), the kubelet deletes unused images, taints the node and evicts pods. An evicted pod is often not the one that filled the disk. The thresholds are shares, so a large disk can trip them with many gigabytes free.
confirms: [node-disk-pressure, node-came-under-disk-pressure, pod-evicted-for-node-disk, node-filesystem-full]
suggests:
  - node-image-cleanup-short
  - node-disk-listed-full
  - etcd-filesystem-full
  - { all: node-image-cleanup-began, severity: warning }
explains:
  [
    pod.evicted,
    pod.pending,
    scheduling.untolerated-taint,
    node.not-ready,
    node.runtime-down,
    node.kubelet-stopped,
    node.pleg-unhealthy,
    pod.image-pull-failing,
  ]
insteadOf: [storage.volume-full, container.ephemeral-storage-exceeded, image.unpack-failed]
differences:
  [
    "On kind, minikube and Docker Desktop the node's disk is the host's or its VM's: free space there.",
    "On a managed platform, make a node group with larger disks.",
  ]
keywords: [DiskPressure, evicted, ephemeral-storage, disk full, ImageGCFailed]
fixes:
  - id: free-space
    title: Free space, then stop it filling again
    steps:
      - id: measure
        do: See which file system is short, of bytes or of inodes, and what fills it.
        run:
          df -h /var/lib/kubelet /var/lib/containerd; df -i /var/lib/kubelet; sudo du -xh -d 2 /var | sort -h | tail -n
          15
        on: node
      - id: prune-images
        do: >-
          Delete the images that no container uses. With a crictl before 1.30 this does nothing, on purpose: leave the
          images to the kubelet. Do not delete files under the runtime's directory by hand.
        run: crictl --version | grep -qE 'version v?1\.[3-9][0-9]' && sudo crictl rmi --prune
        "on": node
        risk: changes
        warning: >-
          An older crictl also deletes the pause image, and so does a newer one unless `sudo crictl images --pinned`
          shows it as pinned. A node that cannot pull it again, as on EKS, then starts no pod.
        undo: They are pulled again when needed. Images that were loaded by hand must be loaded again.
      - id: limit-pod
        do: If one workload fills the disk, limit it, so that it alone is evicted. Otherwise enlarge the disk.
        run:
          kubectl set resources {culpritWorkload} -n {culpritNamespace} --requests=ephemeral-storage=1Gi
          --limits=ephemeral-storage=4Gi
        risk: changes
        undo: "`kubectl rollout undo {culpritWorkload} -n {culpritNamespace}`"
    check:
      run: kubectl wait --for=condition=DiskPressure=False node/{node} --timeout=7m
      expect: The condition clears. The kubelet waits five minutes after the space is free.
      fixed: [condition met]
      notFixed: [timed out waiting]
references:
  - {
      title: Node-pressure eviction,
      url: "https://kubernetes.io/docs/concepts/scheduling-eviction/node-pressure-eviction/",
    }
examples:
  - |
    apiVersion: v1
    kind: Node
    metadata:
      name: worker-2
    status:
      conditions:
        - { type: DiskPressure, status: "True", reason: KubeletHasDiskPressure, message: kubelet has disk pressure }
  - |
    I0303 08:10:02.114210     912 eviction_manager.go:366] "Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"
  - |
    Error: failed to create containerd container: mkdir /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/412: no space left on device
  - |
    $ kubectl get nodes
    NAME    STATUS     ROLES    AGE   VERSION
    birch   NotReady   <none>   41d   v1.31.2
    $ df -h /
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/vda2        30G   30G     0 100% /
  - |
    {"level":"fatal","ts":"2025-03-03T08:10:02Z","caller":"etcdserver/raft.go:250","msg":"failed to save Raft hard state and entries","error":"write /var/lib/etcd/member/wal/0.tmp: no space left on device"}
  - |
    The connection to the server 192.0.2.10:6443 was refused - did you specify the right host or port?
    $ df -h /
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/vda2        39G   39G     0 100% /
nearMisses:
  - |
    DiskPressure     False   Mon, 03 Mar 2025 08:10:02 +0000   Mon, 03 Mar 2025 08:06:45 +0000   KubeletHasNoDiskPressure     kubelet has no disk pressure
