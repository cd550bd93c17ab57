#rows = affine_map<(m, n, k) -> (m, k)>
#lhs = #iree_encoding.encoding<op_type = matmul, operand_index = 0, element_types = [f16, f16, f32], user_indexing_maps = [#rows], iteration_sizes = [?, 8, 0x10]>
#padded = #iree_encoding.layout<[#iree_encoding.padding<[0, ?]>]>
#seeded = #iree_encoding.testing<layouts = [#iree_encoding.specialized<7, tensor<?xf16>>]>
util.func public @encodings(%t: tensor<?x16xf16>, %n: index, %a: tensor<4x4xf16, #padded>, %b: tensor<4xf16, #seeded>) {
  %set = iree_encoding.set_encoding %t encoding_dims{%n} : tensor<?x16xf16> -> tensor<?x16xf16, #lhs>
  %unset = iree_encoding.unset_encoding %set encoding_dims{%n} : tensor<?x16xf16, #lhs> -> tensor<?x16xf16>{%n}
  %plain = iree_encoding.unset_encoding %a : tensor<4x4xf16, #padded> -> tensor<4x4xf16>
  util.return
}
