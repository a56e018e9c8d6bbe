# What the cluster says about a node: conditions, taints and events.
# A condition is the present state and has no endedBy: `describe` prints older events below it.
facts:
  - id: node-not-ready
    says: A node is not ready
    about: Node
    analyzer: true
    text:
      - "Ready=False KubeletNotReady"
      - "Ready False ... KubeletNotReady"
      - node {node} of role {_} is not ready
      - Unhealthy nodes in the kubernetes cluster
    claimed:
      ["(node|nodes|worker|workers|master) (is|are|goes|go|went|became|becomes|stays|stuck in|shows|turned|) NotReady"]
  - id: node-became-not-ready
    says: A node stopped being ready
    about: Node
    text: ["Node {node} status is now: NodeNotReady", "NodeNotReady: Node is not ready", Node became not ready]
    endedBy: [node-became-ready]
  - id: node-became-ready
    says: The node became ready
    about: Node
    text:
      - "Node {node} status is now: NodeReady"
      - Fast updating node status as it just became ready
      - Recording NodeReady event message
      - "Recording event message for node ... event=NodeReady"
  - id: node-flapping
    says: The node keeps changing between ready and not ready
    about: Node
    analyzer: true
  - id: node-status-stopped
    says: The node's kubelet has stopped reporting
    about: Node
    analyzer: true
    text: ["Kubelet (stopped posting|never posted) node status", NodeStatusUnknown]
  - id: node-tainted-unreachable
    says: The node is tainted as unreachable
    about: Node
    analyzer: true
    text: [{ all: ["Taints: ... node.kubernetes.io/unreachable:"], none: [Tolerations] }]
  - id: node-pod-lost
    says: The control plane finds a node unresponsive
    analyzer: true
    text:
      - "which was running pod ... is unresponsive"
      - { all: ["Node hasn't been updated"], from: kube-controller-manager }
      - "hasn't been updated for ... Last (Ready|ready condition) is"
    object:
      - { kind: Pod, where: { columns.STATUS: NodeLost } }
      - { kind: Pod, where: { status.reason: NodeLost } }
  - id: node-disk-pressure
    says: The node reports disk pressure
    about: Node
    analyzer: true
    text:
      - KubeletHasDiskPressure
      - kubelet has disk pressure
      - "(DiskPressure=True|DiskPressure True|OutOfDisk True|KubeletOutOfDisk)"
      - all: ["Taints: ... node.kubernetes.io/disk-pressure:"]
        none: [Tolerations]
  - id: node-came-under-disk-pressure
    says: The kubelet began to reclaim disk space
    about: Node
    text:
      - "Node {node} status is now: NodeHasDiskPressure"
      - NodeHasDiskPressure
      - "to reclaim (ephemeral-storage|nodefs|imagefs|inodes|nodefsInodes|imagefsInodes)"
      - all: ["eviction manager", to reclaim, "resourceName=(ephemeral-storage|inodes)"]
      - all: ["Failed to admit pod", DiskPressure]
    endedBy: [node-disk-recovered]
  - id: node-disk-recovered
    says: The node no longer has disk pressure
    about: Node
    text: ["Node {node} status is now: NodeHasNoDiskPressure"]
  - id: node-image-cleanup-short
    says: The kubelet cannot free enough space by deleting images
    about: Node
    text:
      - failed to garbage collect required amount of images
      - Insufficient free disk space on the node's image filesystem
      - wanted to free ... but freed
      - FreeDiskSpaceFailed
  - id: node-image-cleanup-began
    says: The image filesystem is fuller than the kubelet's threshold for deleting images
    text: [Disk usage on image filesystem is ... over the high threshold]
  - id: node-disk-listed-full
    says: "`df` shows the node's own disk at least 90% full"
    analyzer: true
  - id: node-filesystem-full
    says: The disk that holds the node's images, containers or logs is full
    text:
      - all:
          [
            $no-space,
            [
              "/var/lib/docker/",
              "/var/lib/containerd/",
              "/var/lib/containers/",
              "/var/log/pods/",
              "/var/lib/kubelet/",
              "/run/containerd/",
              "/agent/containerd/",
              "io.containerd.(snapshotter|content|metadata|runtime)*",
              "/overlay2/",
              ImageGCFailed,
              failed to get image stats,
            ],
          ]
        none: ["inotify*", "/sys/fs/cgroup*", "kubernetes.io~", "/var/lib/kubelet/plugins/", session key, watch]
      - (RSRC_DOCKER_STORAGE|GUEST_PROVISION_NOSPACE)
  - id: etcd-filesystem-full
    says: The disk that holds etcd's data is full, which is the node's own unless etcd has a volume
    text: [{ all: [$no-space, [/var/lib/etcd/, /server/db/, failed to save Raft hard state]] }]
  - id: node-memory-pressure
    says: The node reports memory pressure
    about: Node
    analyzer: true
    text:
      - KubeletHasInsufficientMemory
      - kubelet has insufficient memory available
      - "(MemoryPressure=True|MemoryPressure True)"
      - all: ["Taints: ... node.kubernetes.io/memory-pressure:"]
        none: [Tolerations]
  - id: node-came-under-memory-pressure
    says: The kubelet began to reclaim memory
    about: Node
    text:
      - "Node {node} status is now: NodeHasInsufficientMemory"
      - NodeHasInsufficientMemory
      - attempting to reclaim memory
      - all: ["eviction manager", to reclaim, "(resourceName=memory|reclaim memory)"]
      - all: ["Failed to admit pod", MemoryPressure]
    endedBy: [node-memory-recovered]
  - id: node-memory-recovered
    says: The node has enough memory again
    about: Node
    text: ["Node {node} status is now: NodeHasSufficientMemory"]
  - id: node-out-of-memory
    says: The whole node ran out of memory, and the kernel killed a process
    text:
      - global_oom
      - "oom-kill:constraint=CONSTRAINT_NONE"
      - {
          all: ["Out of memory: (Kill|Killed) process"],
          none: [Memory cgroup],
          notNear: [CONSTRAINT_MEMCG, "Memory cgroup"],
        }
      - System is deadlocked on memory
      - {
          all: ["(kubelet|containerd|dockerd|systemd|sshd) invoked oom-killer"],
          notNear: [CONSTRAINT_MEMCG, Memory cgroup],
        }
  - id: node-system-oom-event
    says: The kubelet saw the kernel kill a process for memory
    about: Node
    text: [System OOM encountered]
  - id: node-memory-listed-full
    says: "`kubectl top` shows a node using nearly all of its memory"
    analyzer: true
  - id: node-pid-pressure
    says: The node is short of process ids
    about: Node
    analyzer: true
    text:
      - KubeletHasInsufficientPID
      - NodeHasInsufficientPID
      - "(PIDPressure=True|PIDPressure True)"
      - "low on resource: pids"
      - "The node had condition: [PIDPressure]"
      - attempting to reclaim pids
  - id: node-awaits-cloud-controller
    says: The node still carries the cloud provider's uninitialized taint
    about: Node
    analyzer: true
    text:
      - { all: ["Taints: ... node.cloudprovider.kubernetes.io/uninitialized*"], none: [Tolerations] }
      - { all: ["node.cloudprovider.kubernetes.io/uninitialized*"], command: "kubectl (get|describe) (no|node|nodes)" }
  - id: node-cloud-initialization-fails
    says: The cloud controller manager cannot initialise a node
    text:
      - all:
          [
            error syncing,
            [
              "failed to get instance metadata for node",
              "failed to get provider ID for node",
              "failed to get node modifiers from cloud provider",
            ],
          ]
      - failed to initialize node ... at cloudprovider
      - failed to set node provider id
      - node has no providerID
      - providerID is not specified for node
  - id: node-reclaimed-by-autoscaler
    says: An autoscaler removed the node
    text:
      - "Disrupting (Node|NodeClaim):"
      - "Evicted pod: (Underutilized|Drifted|Empty|Expired|Forceful Termination)"
      - "(disrupting|deprovisioning) via"
      - "disrupting node(s)"
      - "disrupting nodeclaim(s)"
      - deleting pod for node scale down
      - marked the node as toBeDeleted
      - "Scale-down: removing (empty |)node"
      - triggering termination for (expired|drifted|empty) node
      - deleting expired nodeclaim
      - { all: [tainted node, ["node.termination", "karpenter.sh/disrupt*"]] }
  - id: node-spot-interrupted
    says: The cloud took back a spot or preemptible machine
    text:
      - Spot interruption warning was triggered
      - (SpotInterrupted|TerminatingOnInterruption)
      # Every AKS node has a condition of this name, which is False until the cloud gives notice.
      - {
          all: [PreemptScheduled],
          none: ["PreemptScheduled(=| )(False|Unknown)", NoPreemptScheduled, "PreemptScheduled is now: False"],
        }
      - taken out of service in response to an EC2 Spot Instance interruption notice
      - Spot rebalance recommendation was triggered
      - initiating delete from interruption message
      - Spot ITN received
      - (Server.SpotInstanceTermination|instance-terminated-no-capacity|compute.instances.preempted)
      - Spot Interruption notice for instance
      - Rebalance recommendation (event |)received. Instance
  - id: node-removed-under-pod
    says: The pod ended because its node shut down or was removed
    text:
      - Pod was terminated in response to imminent node shutdown
      - Pod was rejected as the node is shutting down
      - Node is shutting, evicting pods
      - "PodGC: node no longer exists"
      - Deleting node ... because it does not exist in the cloud provider
      - deleting node since it is no longer present in cloud provider
      - ASG Lifecycle Termination event received
      - { all: ["Evicted: Evicted pod"], from: karpenter }
      - "(InstanceTerminating: Instance is terminating|InstanceStopping: Instance is stopping)"
      - "DeletingNode: Deleting node"
    object:
      - { kind: Pod, where: { columns.STATUS: [Shutdown, NodeShutdown] } }
  - id: node-tainted-for-removal
    says: An autoscaler has marked the node for removal
    about: Node
    analyzer: true
  - id: node-never-registered
    says: Machines started and did not become nodes
    text:
      - Instances failed to join the kubernetes cluster
      - {
          all: [NodeCreationFailure],
          notNear: [Unhealthy nodes in the kubernetes cluster],
          none: [Unhealthy nodes in the kubernetes cluster],
        }
      - timed out ... waiting for at least ... to join the cluster
      - "Node not registered with cluster"
      - (terminating|deleting) ... due to registration (ttl|timeout)
      - All cluster resources were brought up, but ... have registered
      - unregistered nodes present
      - Triggering termination for node that failed to join
    claimed: [nodes do not join, node is not joining, nodes never join, failed to join the cluster]
  - id: node-none-listed
    says: The cluster lists no node for a machine that should be one
    text:
      - { all: [No resources found], command: "kubectl get (no|node|nodes)" }
    object:
      - { kind: NodeClaim, where: { columns.READY: [Unknown, "False"] } }
  - id: node-has-no-address
    says: A node has no internal address
    about: Node
    object:
      - { kind: Node, where: { columns.INTERNAL-IP: "<none>" } }
  - id: node-claim-has-no-node
    says: A NodeClaim has no Node yet
    text:
      - Nodeclaim does not have an associated node
  - id: nodes-share-address
    says: Two ready nodes report the same internal address
    about: Cluster
    analyzer: true
