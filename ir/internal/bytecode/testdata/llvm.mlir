#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "cc", isOptimized = true, emissionKind = Full, nameTableKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int, sizeInBits = 64, offsetInBits = 8, dwarfAddressSpace = 0>
#expression = #llvm.di_expression<[DW_OP_deref, DW_OP_lit3, DW_OP_breg31(8), DW_OP_LLVM_fragment(0, 16)]>
#range = #llvm.di_subrange<count = 4 : i64, stride = 2 : i64>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, name = "row", file = #file, line = 2, baseType = #int, flags = "Public|Vector", sizeInBits = 128, rank = #expression, elements = #range, #range>
#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #pointer, #array>
#space = #llvm.di_namespace<name = "n", exportSymbols = false>
#import = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #space, line = 1>
#function = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #space, name = "f", file = #file, line = 3, scopeLine = 4, subprogramFlags = "Definition|Optimized", type = #signature, retainedNodes = #import>
#block = #llvm.di_lexical_block<scope = #function, file = #file, line = 5, column = 6>
#part = #llvm.di_lexical_block_file<scope = #block, discriminator = 0>
#global = #llvm.di_global_variable<scope = #unit, name = "g", file = #file, line = 0, type = #int, isDefined = true>
"t.debug"() {
  variable = #llvm.di_local_variable<scope = #part, name = "x", line = 7, arg = 1, type = #int, flags = Artificial>,
  label = #llvm.di_label<scope = #block, name = "out">,
  global = #llvm.di_global_variable_expression<var = #global, expr = #llvm.di_expression<>>,
  loop = #llvm.loop_annotation<unroll = <count = 2 : i32>, mustProgress = true, parallelAccesses = #llvm.access_group<id = distinct[2]<>>, #llvm.access_group<id = distinct[3]<>>>
} : () -> ()
