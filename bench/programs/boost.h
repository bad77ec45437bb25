// Boost before 1.81 counts past the ends of its enumerations, which clang refuses. This comes before its other headers.
#include <boost/mpl/aux_/static_cast.hpp>
#pragma push_macro("BOOST_MPL_AUX_STATIC_CAST")
#undef BOOST_MPL_AUX_STATIC_CAST
#define BOOST_MPL_AUX_STATIC_CAST(T, expr) (__is_enum(T) ? T() : static_cast<T>(expr))
#include <boost/mpl/integral_c.hpp>
#pragma pop_macro("BOOST_MPL_AUX_STATIC_CAST")
