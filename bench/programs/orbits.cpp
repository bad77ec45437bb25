// Integrates the orbits of five bodies, and Lorenz's equations, with Boost.Odeint.
#include "workload.h"
#include <array>
#include <boost/numeric/odeint.hpp>

namespace ode = boost::numeric::odeint;
constexpr int bodies = 5;

// The state holds all positions, and then all velocities.
static void gravity(const std::vector<double> &s, std::vector<double> &change, double) {
  for (int i = 0; i < 3 * bodies; i++) change[i] = s[3 * bodies + i], change[3 * bodies + i] = 0;
  for (int i = 0; i < bodies; i++)
    for (int j = 0; j < i; j++) {
      double d[3], square = 0.01;
      for (int k = 0; k < 3; k++) d[k] = s[3 * j + k] - s[3 * i + k], square += d[k] * d[k];
      double pull = 1 / (square * std::sqrt(square));
      for (int k = 0; k < 3; k++) change[3 * (bodies + i) + k] += pull * d[k], change[3 * (bodies + j) + k] -= pull * d[k];
    }
}

int main() {
  std::vector<double> state(6 * bodies);
  for (double &x : state) x = next_random() / 16777216.0 - 0.5;
  ode::integrate_n_steps(ode::runge_kutta4<std::vector<double>>(), gravity, state, 0.0, 1e-4, 20000);
  mix(state.data(), state.size() * sizeof(double));

  using triple = std::array<double, 3>;
  triple p = {10, 1, 1};
  auto lorenz = [](const triple &x, triple &change, double) { change = {10 * (x[1] - x[0]), x[0] * (28 - x[2]) - x[1], x[0] * x[1] - 8 / 3.0 * x[2]}; };
  ode::integrate_adaptive(ode::make_controlled<ode::runge_kutta_dopri5<triple>>(1e-9, 1e-9), lorenz, p, 0.0, 1000.0, 0.01);
  mix(p.data(), sizeof p);
  return finish();
}
