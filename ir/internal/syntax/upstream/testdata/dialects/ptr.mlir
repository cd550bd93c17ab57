module {
  func.func @access(%p: !ptr.ptr<#ptr.generic_space>, %offsets: vector<4xi64>, %m: memref<4xf32, #ptr.generic_space>) {
    %x = ptr.load volatile %p atomic acquire nontemporal alignment = 4 : !ptr.ptr<#ptr.generic_space> -> f32
    ptr.store %x, %p : f32, !ptr.ptr<#ptr.generic_space>
    %many = ptr.ptr_add inbounds %p, %offsets : !ptr.ptr<#ptr.generic_space>, vector<4xi64>
    %about = ptr.get_metadata %m : memref<4xf32, #ptr.generic_space>
    return
  }
}
