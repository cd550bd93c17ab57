module {
  func.func @walk(%m: tensor<4x4xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), posWidth = 32 }>>, %zero: index) -> index {
    %space = sparse_tensor.extract_iteration_space %m lvls = 0 to 2 : tensor<4x4xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), posWidth = 32 }>> -> !sparse_tensor.iter_space<<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), posWidth = 32 }>, lvls = 0 to 2>
    %last = sparse_tensor.iterate %it in %space at(_, %column) iter_args(%seen = %zero) : !sparse_tensor.iter_space<<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), posWidth = 32 }>, lvls = 0 to 2> -> index {
      sparse_tensor.yield %column : index
    }
    %both = sparse_tensor.coiterate (%space, %space) at(%row) iter_args(%sum = %last) : (!sparse_tensor.iter_space<<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), posWidth = 32 }>, lvls = 0 to 2>, !sparse_tensor.iter_space<<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), posWidth = 32 }>, lvls = 0 to 2>) -> index
    case %left, _ {
      sparse_tensor.yield %row : index
    }
    case %left, %right {
      sparse_tensor.yield %sum : index
    }
    return %both : index
  }
}
