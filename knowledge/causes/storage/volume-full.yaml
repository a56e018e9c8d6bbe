title: The volume has no space left
says:
  - The volume of {subject} has no space left.
severity: error
alsoOutside: true
frequency: common
why:
  The application has filled its persistent volume, in bytes or in inodes. Kubernetes neither evicts for that nor grows
  the volume, and restarting frees nothing, so databases and metrics stores crash on each start. This is apart from the
  node's own disk.
suggests: [volume-data-write-no-space, volume-usage-full, pod-write-no-space, error-about-full-volume]
hints: [write-no-space, etcd-filesystem-full, stateful-pod-crashing]
explains:
  [storage.io-errors, container.app-error, container.readiness-failing, container.liveness-kills, pod.crash-looping]
keywords: [no space left on device, pvc full, expand volume]
differences:
  - A StatefulSet's `volumeClaimTemplates` cannot be edited. Grow each of its claims directly.
fixes:
  - id: grow-claim
    title: Grow the claim
    steps:
      - id: usage
        do: See which mount is full, if the container stays up long enough. Add `-i` for inodes.
        run: kubectl exec {pod} -n {namespace} -- df -h
      - id: expandable
        do: Check that the class allows expansion.
        run: kubectl get storageclasses
      - id: grow
        do: Ask for more. Do not delete a database's log files by hand to make room.
        run:
          kubectl patch pvc {persistentvolumeclaim} -n {namespace} -p
          '{"spec":{"resources":{"requests":{"storage":"{claimSize}"}}}}'
        risk: changes
        undo: A volume cannot shrink; copy the data to a smaller claim.
      - id: retention
        do: Set the application's retention so that it stays within the new size.
    check:
      run: kubectl get pod {pod} -n {namespace}
      expect: The pod, or the one that replaced it, is Running.
      fixed: ["Running"]
      notFixed: ["ContainerCreating", "Pending", "CrashLoopBackOff", "0/{_} Running"]
references:
  - title: Persistent volumes
    url: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
examples:
  - |
    2025-03-04 10:12:40.118 UTC [1] FATAL:  could not write lock file "postmaster.pid": No space left on device
  - |
    ts=2025-03-04T10:12:40.118Z caller=scrape.go:1311 level=error msg="Scrape commit failed" err="write to WAL: log samples: write /prometheus/wal/00000412: no space left on device"
  - |
    $ kubectl exec files-0 -- df -h
    Filesystem      Size  Used Avail Use% Mounted on
    overlay          80G   22G   58G  28% /
    /dev/sdc         20G   20G     0 100% /uploads
nearMisses:
  - |
    Warning  Failed  4s  kubelet  Failed to pull image "registry.example.com/cart:2": failed to extract layer: write /var/lib/containerd/tmpmounts/mount1/data/model.bin: no space left on device
