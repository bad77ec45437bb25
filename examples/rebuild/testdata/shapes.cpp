// Classes, templates and exceptions. It includes nothing, so that it compiles for any target.
struct Error {
  virtual ~Error() = default;
  virtual const char *what() const noexcept { return "error"; }
};
struct Negative : Error {
  double size;
  explicit Negative(double size) : size(size) {}
  const char *what() const noexcept override { return "negative"; }
};

void log(const char *text);

struct Trace {
  const char *name;
  explicit Trace(const char *name) : name(name) { log(name); }
  ~Trace() { log(name); }
};

struct Named { virtual const char *name() const { return "shape"; } };
struct Shape { virtual ~Shape() = default; virtual double area() const = 0; };

template <class T> struct Square final : Shape, Named {
  T side;
  explicit Square(T side) : side(side) { if (side < 0) throw Negative(side); }
  double area() const override { return side * side; }
  const char *name() const override { return "square"; }
};

Trace program("program");

inline int &failures() {
  static int count = (log("first"), 0);
  return count;
}

double measure(int side, double (Shape::*how)() const) {
  Trace trace("measure");
  try {
    Shape *shape = side % 2 ? static_cast<Shape *>(new Square<int>(side)) : new Square<float>(side);
    auto scaled = [&](double by) { return (shape->*how)() * by; };
    if (auto *named = dynamic_cast<Named *>(shape)) log(named->name());
    double area = scaled(2);
    delete shape;
    return area;
  } catch (const Negative &negative) {
    log(negative.what());
    return negative.size;
  } catch (...) {
    failures()++;
    throw;
  }
}
