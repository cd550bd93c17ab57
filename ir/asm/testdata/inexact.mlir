// Ops that no spec describes, in the styles that dialects commonly use.
module {
  demo.global private @weights {frozen} = dense<1.0> : tensor<4xf32>
  demo.func private @declared(%x: i32) -> i32
  demo.func @main(%input: tensor<4xf32> {demo.name = "in"}, %n: index) -> tensor<4xf32> attributes {entry} {
    %one = demo.constant.int 1
    %nothing = demo.constant.none
    %list = demo.pack %one, %one : (!demo.int, !demo.int) -> !demo.list<int>
    %sum = demo.add %input, %input {z = 1, a = 2} : tensor<4xf32>
    %mean, %spread = demo.moments %sum, %list : tensor<4xf32>, !demo.list<int> -> f32, f16
    %wide = demo.convolve(%sum, %input) layout = [b, 0]x[0, o]->[b, 0], window = {stride = [2]} : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
    %sized = demo.reshape %wide : tensor<8xf32> to tensor<?xf32>{%n}
    %total = demo.reduce(%sum init: %mean) across dimensions = [0] : (tensor<4xf32>, f32) -> f32
     reducer(%a: f32, %b: f32) {
      %c = demo.add %a, %b : f32
      demo.return %c : f32
    }
    %last:2 = demo.while(%i = %n, %t = %sum) : index, tensor<4xf32>
     cond {
      demo.return %i : index
    } do {
      demo.return %i, %t : index, tensor<4xf32>
    }
    demo.when %one (%seen = %n) {flat} {
    ^bb0(%seen: index):
      yield %seen
    }
    demo.call @declared(%last#0) : (index) -> ()
    demo.jump ^exit(%last#1 : tensor<4xf32>)
  ^exit(%result: tensor<4xf32>):  // pred: ^bb0
    demo.return %result : tensor<4xf32>
  }
}
