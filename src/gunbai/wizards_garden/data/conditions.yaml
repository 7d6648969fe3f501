# The conditions that any `condition:` can name. Each is a record as a user would write it,
# with the further spellings that it answers to and the nature that resists it.

- name: 睡眠
  english: sleep
  also: [眠り, asleep]
  nature: mind
  forbids: everything

- name: 束縛
  english: bound
  also: [binding, 拘束]
  nature: physical
  forbids: everything
