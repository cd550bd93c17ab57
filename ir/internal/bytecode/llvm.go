package bytecode

import (
	"strconv"
	"strings"
)

// llvmAttr decodes debug information and loop annotations. The dialect's other attributes are stored as text.
func (d decoder) llvmAttr() symbol {
	optional := d.optionalAttrText
	switch code := d.uint(); code {
	case 0:
		return keyed("di_basic_type", "tag", d.tag(), "name", d.stringText(), "sizeInBits", d.nonzero(), "encoding", d.dwarf("DW_ATE_", dwarfEncodings))
	case 1:
		return keyed("di_compile_unit", "id", d.attrText(), "sourceLanguage", d.dwarf("DW_LANG_", dwarfLanguages), "file", d.attrText(),
			"producer", optional(), "isOptimized", d.boolText(),
			"emissionKind", d.caseOf("None Full LineTablesOnly DebugDirectivesOnly", d.uint()),
			"nameTableKind", unless("Default", d.caseOf("Default GNU None Apple", d.uint())))
	case 2:
		return keyed("di_composite_type", "recId", optional(), "isRecSelf", d.ifTrue(), "tag", d.tag(), "name", optional(), "file", optional(),
			"line", d.nonzero(), "scope", optional(), "baseType", optional(), "flags", d.flags(debugFlags),
			"sizeInBits", d.nonzero(), "alignInBits", d.nonzero(), "dataLocation", optional(), "rank", optional(),
			"allocated", optional(), "associated", optional(), "elements", d.optionalList(optional))
	case 3:
		return keyed("di_derived_type", "tag", d.tag(), "name", optional(), "baseType", optional(), "sizeInBits", d.nonzero(),
			"alignInBits", d.nonzero(), "offsetInBits", d.nonzero(), "dwarfAddressSpace", d.optionalUintText(), "extraData", optional())
	case 4:
		operation := d.dwarfOperation()
		if arguments := d.optionalList(d.uintText); arguments != "" {
			operation += "(" + arguments + ")"
		}
		return symbol{"di_expression_elem", " " + operation}
	case 5:
		operations := d.optionalList(func() string {
			index, _ := d.flagged()
			return strings.TrimSpace(d.symbolAt(index).body)
		})
		return symbol{"di_expression", "<" + unless("[]", "["+operations+"]") + ">"}
	case 6:
		return symbol{"di_file", "<" + d.stringText() + " in " + d.stringText() + ">"}
	case 7:
		return keyed("di_global_variable", "scope", optional(), "name", optional(), "linkageName", optional(), "file", d.attrText(),
			"line", d.uintText(), "type", d.attrText(), "isLocalToUnit", d.ifTrue(), "isDefined", d.ifTrue(), "alignInBits", d.nonzero())
	case 8:
		return keyed("di_global_variable_expression", "var", d.attrText(), "expr", optional())
	case 9:
		return keyed("di_imported_entity", "tag", d.tag(), "scope", d.attrText(), "entity", d.attrText(), "file", optional(),
			"line", d.nonzero(), "name", optional(), "elements", d.optionalList(optional))
	case 10:
		return keyed("di_label", "scope", d.attrText(), "name", optional(), "file", optional(), "line", d.nonzero())
	case 11:
		return keyed("di_lexical_block", "scope", d.attrText(), "file", optional(), "line", d.nonzero(), "column", d.nonzero())
	case 12:
		return keyed("di_lexical_block_file", "scope", d.attrText(), "file", optional(), "discriminator", d.uintText())
	case 13:
		return keyed("di_local_variable", "scope", d.attrText(), "name", optional(), "file", optional(), "line", d.nonzero(),
			"arg", d.nonzero(), "alignInBits", d.nonzero(), "type", optional(), "flags", d.flags(debugFlags))
	case 14:
		return keyed("di_namespace", "name", optional(), "scope", optional(), "exportSymbols", d.boolText())
	case 15:
		return keyed("di_subprogram", "recId", optional(), "isRecSelf", d.ifTrue(), "id", optional(), "compileUnit", optional(),
			"scope", optional(), "name", optional(), "linkageName", optional(), "file", optional(), "line", d.nonzero(),
			"scopeLine", d.nonzero(), "subprogramFlags", d.flags(subprogramFlags), "type", optional(),
			"retainedNodes", d.optionalList(optional), "annotations", d.optionalList(optional))
	case 16:
		return keyed("di_subrange", "count", optional(), "lowerBound", optional(), "upperBound", optional(), "stride", optional())
	case 17:
		return keyed("di_subroutine_type", "callingConvention", d.dwarf("DW_CC_", dwarfConventions), "types", d.optionalList(optional))
	case 18:
		return keyed("loop_annotation", "disableNonforced", optional(), "vectorize", optional(), "interleave", optional(),
			"unroll", optional(), "unrollAndJam", optional(), "licm", optional(), "distribute", optional(), "pipeline", optional(),
			"peeled", optional(), "unswitch", optional(), "mustProgress", optional(), "isVectorized", optional(),
			"startLoc", optional(), "endLoc", optional(), "parallelAccesses", d.optionalList(optional))
	default:
		panic(d.unknownCode("llvm", "attribute", code))
	}
}

func (d decoder) nonzero() string { return unless("0", d.uintText()) }

func (d decoder) ifTrue() string { return unless("false", d.boolText()) }

func (d decoder) optionalList(itemText func() string) string {
	return d.ifPresent(func() string { return d.listText(itemText) })
}

// flags reads a set of bits, and joins their names. Bits is a list for caseOf, by position.
func (d decoder) flags(bits string) string {
	var names []string
	for set, position := d.uint(), uint64(0); set>>position != 0; position++ {
		if set>>position&1 != 0 {
			names = append(names, d.caseOf(bits, position))
		}
	}
	if len(names) > 1 {
		return `"` + strings.Join(names, "|") + `"`
	}
	return strings.Join(names, "")
}

// dwarf reads one of DWARF's constants, and gives "" for zero.
func (d decoder) dwarf(prefix, cases string) string {
	value := d.uint()
	if value == 0 {
		return ""
	}
	return prefix + d.caseOf(cases, value)
}

func (d decoder) tag() string { return d.dwarf("DW_TAG_", dwarfTags) }

func (d decoder) dwarfOperation() string {
	const firstNumbered, run = 0x30, 32 // lit0 to lit31, then as many for reg and breg
	value := d.uint()
	if numbered := value - firstNumbered; numbered < 3*run {
		return "DW_OP_" + d.caseOf("lit reg breg", numbered/run) + strconv.FormatUint(numbered%run, 10)
	}
	return "DW_OP_" + d.caseOf(dwarfOperations, value)
}

// The names of flags and of DWARF's constants, as lists for caseOf.
const (
	debugFlags = `Bit0 Bit1 FwdDecl AppleBlock ReservedBit4 Virtual Artificial Explicit Prototyped ObjcClassComplete
		ObjectPointer Vector StaticMember LValueReference RValueReference ExportSymbols SingleInheritance
		IntroducedVirtual=18 BitField NoReturn TypePassByValue=22 TypePassByReference EnumClass Thunk NonTrivial
		BigEndian LittleEndian AllCallsDescribed`
	subprogramFlags = `Virtual PureVirtual LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram
		Deleted ObjCDirect=11`
	dwarfTags = `array_type=1 class_type entry_point enumeration_type formal_parameter imported_declaration=0x8 label=0xa
		lexical_block member=0xd pointer_type=0xf reference_type compile_unit string_type structure_type
		subroutine_type=0x15 typedef union_type unspecified_parameters variant common_block common_inclusion inheritance
		inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt access_declaration base_type
		catch_block const_type constant enumerator file_type friend namelist namelist_item packed_type subprogram
		template_type_parameter template_value_parameter thrown_type try_block variant_part variable volatile_type
		dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type partial_unit imported_unit
		condition=0x3f shared_type type_unit rvalue_reference_type template_alias coarray_type generic_subrange
		dynamic_type atomic_type call_site call_site_parameter skeleton_unit immutable_type
		GNU_template_template_param=0x4106 GNU_template_parameter_pack GNU_formal_parameter_pack APPLE_property=0x4200
		LLVM_ptrauth_type=0x4300 LLVM_annotation=0x6000`
	dwarfEncodings = `address=1 boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float
		packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII`
	dwarfLanguages = `C89=1 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95
		Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust
		C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin Zig Crystal
		C_plus_plus_17=0x2a C_plus_plus_20 C17 Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL
		OpenCL_CPP CPP_for_OpenCL SYCL Metal=0x3d Ruby=0x40 Move Hylo Mips_Assembler=0x8001`
	dwarfConventions = `normal=1 program nocall pass_by_reference pass_by_value BORLAND_safecall=0xb0 BORLAND_stdcall
		BORLAND_pascal BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall LLVM_vectorcall=0xc0
		LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction LLVM_DeviceKernel
		LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall LLVM_M68kRTD LLVM_PreserveNone LLVM_RISCVVectorCall
		LLVM_SwiftTail LLVM_RISCVVLSCall`
	dwarfOperations = `addr=3 deref=6 const1u=8 const1s const2u const2s const4u const4s const8u const8s constu consts dup
		drop over pick swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor bra eq ge gt
		le lt ne skip regx=0x90 fbreg bregx piece deref_size xderef_size nop push_object_address call2 call4 call_ref
		form_tls_address call_frame_cfa bit_piece implicit_value stack_value implicit_pointer addrx constx entry_value
		const_type regval_type deref_type xderef_type convert reinterpret GNU_push_tls_address=0xe0 LLVM_user=0xe9
		WASM_location=0xed LLVM_fragment=0x1000 LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer
		LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext`
)
