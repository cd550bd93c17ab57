module {
  async.func private @later(%x: f32) -> !async.value<f32> {
    return %x : f32
  }
  func.func @chain(%x: f32) -> f32 {
    %first = async.call @later(%x) : (f32) -> !async.value<f32>
    %started = async.execute {
      async.yield
    }
    %done, %second = async.execute [%started] (%first as %payload: !async.value<f32>) -> !async.value<f32> attributes {t.note} {
      async.yield %payload : f32
    }
    async.await %done : !async.token
    %y = async.await %second : !async.value<f32>
    return %y : f32
  }
}
