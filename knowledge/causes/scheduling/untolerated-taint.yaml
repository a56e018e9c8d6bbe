title: The nodes have a taint that the pod does not tolerate
says:
  - "{subject} does not tolerate the nodes' taints, such as {taintKey}."
  - The pod does not tolerate the nodes' taints, such as {taintKey}.
  - "{subject} does not tolerate the nodes' taints."
severity: error
frequency: common
why:
  A NoSchedule or NoExecute taint keeps away every pod without a matching toleration. kubeadm taints control-plane
  nodes, so a cluster with no workers runs no ordinary pods. Pools for GPUs, spot machines or system add-ons are often
  tainted too. A toleration must match the key, the effect and, unless its operator is Exists, the value.
confirms:
  - all: unschedulable-taint
    not: scheduler-reasons-mixed
suggests:
  - unschedulable-taint
  - pod-tolerates-no-node
  - kubelet-refused-for-taint
hints:
  - some-nodes-tainted
  - unschedulable-not-ready
  - unschedulable-disk-pressure
  - { all: [node-has-chosen-taint, pod-pending], not: scheduler-found-no-node }
explains:
  - pod.pending
  - workload.rollout-stuck
  - helm.wait-timeout
differences:
  - kubeadm's taint was `node-role.kubernetes.io/master` up to 1.23, both keys in 1.24, and
    `node-role.kubernetes.io/control-plane` since. Old manifests tolerate only the first.
  - Recent schedulers say only `untolerated taint(s)`, so read the key from the nodes.
keywords:
  - taint
  - toleration
  - single node
  - control-plane taint
  - master
fixes:
  - id: tolerate
    title: Let this pod onto the tainted nodes
    steps:
      - id: read-taints
        do:
          List the taints. Those under `node.kubernetes.io/` report a node's health and need the node repaired instead.
        run: kubectl get nodes -o 'custom-columns=NODE:.metadata.name,TAINTS:.spec.taints'
      - id: add-toleration
        do:
          If the pod belongs on those nodes, tolerate the taint. This replaces the list of tolerations, so add any that
          the pod already has.
        run:
          kubectl patch {workload} -n {namespace} -p
          '{"spec":{"template":{"spec":{"tolerations":[{"key":"{taintKey}","operator":"Exists"}]}}}}'
        risk: changes
        undo: "`kubectl rollout undo {workload} -n {namespace}`"
    check:
      run: kubectl get pods -n {namespace}
      expect: The pod has a node, and is Running.
      fixed:
        - Running
  - id: remove-taint
    title: Open the node to all pods
    steps:
      - id: read-effect
        do: Note the taint's value and effect.
        run: kubectl get node {node} -o jsonpath='{.spec.taints}'
      - id: untaint
        do:
          On a one-node cluster, or where the taint is left over, remove it. A managed pool puts its taints back unless
          they are removed from the pool.
        run: kubectl taint nodes {node} {taintKey}-
        risk: changes
        undo: "`kubectl taint nodes {node} {taintKey}:NoSchedule`, with the value and effect that you noted."
    check:
      run: kubectl get pods -n {namespace}
      expect: The pod has a node, and is Running.
      fixed:
        - Running
references:
  - title: Taints and tolerations
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
examples:
  - |2
      Warning  FailedScheduling  41s (x5 over 3m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.
  - |
    0/3 nodes are available: 3 node(s) had taint {team: search}, that the pod didn't tolerate.
  - |
    0/1 nodes are available: 1 node(s) had taints that the pod didn't tolerate.
  - |
    0/5 nodes are available: 3 Insufficient nvidia.com/gpu, 2 node(s) had untolerated taint {nvidia.com/gpu: present}.
nearMisses:
  - |
    2025-03-03 08:12:40
    Started container cart
    2025-03-03 08:12:31
    Successfully assigned shop/cart-0 to worker-1
    2025-03-03 08:10:02
    0/1 nodes are available: 1 node(s) had untolerated taint {maintenance: }.
  - |2
      Warning  FailedScheduling  41s (x5 over 3m)  default-scheduler  0/3 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }, 2 Insufficient cpu.
  - |2
      Warning  FailedScheduling  41s (x5 over 3m)  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }.
