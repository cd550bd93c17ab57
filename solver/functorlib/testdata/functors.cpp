// Functors of each kind. WORD and REAL are the types of the word size under test.
#include <cstdint>
#include <initializer_list>
#include <string>
#include <utility>

// Only the order of the virtual methods matters.
struct Symbols {
  virtual ~Symbols() {}
  virtual void begin() const = 0;
  virtual void end() const = 0;
  virtual bool contains(const std::string &) const = 0;
  virtual WORD encode(const std::string &) = 0;
  virtual const std::string &decode(WORD) const = 0;
};

struct Records {
  virtual ~Records() {}
  virtual void setLanes(std::size_t) = 0;
  virtual WORD pack(const WORD *, std::size_t) = 0;
  virtual WORD pack(const std::initializer_list<WORD> &) = 0;
  virtual const WORD *unpack(WORD, std::size_t) const = 0;
};

extern "C" {

WORD minus(WORD a, WORD b) { return a - b; }

REAL scale(WORD times, REAL x) { return times * x; }

const char *greet(const char *name, WORD times) {
  static thread_local std::string text;
  text = std::to_string(times) + " times " + name;
  return times < 0 ? nullptr : text.c_str();
}

WORD shout(Symbols *symbols, Records *, WORD s) { return symbols->encode(symbols->decode(s) + "!"); }

WORD append(Symbols *symbols, Records *records, WORD list, WORD last) {
  if (list == 0) return records->pack({last, 0});
  const WORD *cell = records->unpack(list, 2);
  WORD longer[] = {cell[0], append(symbols, records, cell[1], last)};
  return records->pack(longer, 2);
}

// Branches are numbered by name: Box, Dot, Line. A line becomes a box.
WORD widen(Symbols *, Records *records, WORD shape) {
  const WORD *pair = records->unpack(shape, 2);
  return pair[0] == 2 ? records->pack({0, records->pack({pair[1], -1})}) : shape;
}

WORD invent(Symbols *, Records *, WORD n) { return n; }

WORD walk(Symbols *symbols, Records *, WORD n) {
  symbols->begin();
  return n;
}
}
