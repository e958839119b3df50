type: Area
groups: [water]
