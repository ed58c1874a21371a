size: 16
chutes: [&a {from: 14, to: 3}, *a]
name: |
  Two
  lines
