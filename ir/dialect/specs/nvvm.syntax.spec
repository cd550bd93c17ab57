affinity-spec 1
// What ODS leaves to C++ of the syntax, where a format can state it. The rest is in ir/internal/syntax.
dialect nvvm

fragment Registers = `A` `[` $operandA `]` `B` `[` $operandB `]` `C` `[` $operandC `]`
fragment Sparsity = `sparseMetadata` `[` $sparseMetadata `]` `selector` `[` $sparsitySelector `]`
fragment Scales = `scaleA` `[` $scaleAData `,` $byteIdA `,` $threadIdA `]` `scaleB` `[` $scaleBData `,` $byteIdB `,` $threadIdB `]`
fragment Types = attr-dict `:` `(` custom<MmaTypes>(type($operandA), type($operandB), type($operandC)) `)` `->` qualified(type($res))

extend mma.sync
  format @Registers @Types

extend mma.sp.sync
  format @Registers @Sparsity @Types

extend mma.block_scale
  format @Registers @Scales @Types

extend mma.sp.block_scale
  format @Registers @Sparsity @Scales @Types
