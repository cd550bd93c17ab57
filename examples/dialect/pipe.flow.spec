affinity-spec 1
dialect pipe

extend repeat
  flow parent -> body with init as args
  flow body -> body as args
  flow body -> parent as result

extend next
  yields value

extend accumulate
  tie result to target
