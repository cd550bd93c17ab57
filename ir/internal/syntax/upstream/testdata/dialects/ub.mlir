module {
  func.func @poison() {
    %bad = ub.poison : vector<2xi8>
    ub.unreachable
  }
}
