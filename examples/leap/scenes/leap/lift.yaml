scene: leap/raft
children:
  Swing: {by: [0, 48]}
