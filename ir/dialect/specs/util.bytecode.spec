affinity-spec 1
// How bytecode stores the properties of ops, where that does not follow from their attributes.
dialect util

extend hoistable_conversion
  data properties = tag:string inverseTag:string
