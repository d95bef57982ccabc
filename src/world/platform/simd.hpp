// Several floats at once: eight with AVX2, four with SSE, NEON or wasm SIMD, and four in plain C++ elsewhere.
// Every operation here is exactly rounded and acts on each lane alone, so all the forms give the same bits.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstring>

#include "world/platform/processor.hpp"

#if defined(PLINTH_PLAIN_SIMD)
#elif defined(PLINTH_X86_64) && defined(__AVX2__)
#define PLINTH_SIMD_AVX2
#include <immintrin.h>
#elif defined(__SSE2__) && defined(__GNUC__)
// Emscripten turns these intrinsics into wasm SIMD.
#define PLINTH_SIMD_SSE
#include <emmintrin.h>
#elif defined(PLINTH_ARM64) && defined(__GNUC__)
#define PLINTH_SIMD_NEON
#include <arm_neon.h>
#endif

namespace plinth::detail::simd {

// In each form, `Mask` is the result of a comparison, and `min` and `max` return `b` when the two compare equal.
// `gather` reads four floats in a row from each lane's address, and `scatter` writes them.

#if defined(PLINTH_SIMD_AVX2)

inline constexpr std::size_t width = 8;
#ifdef __GNUC__
using Floats = float __attribute__((vector_size(32)));
#else
/// MSVC's vectors have no operators.
struct Floats {
  Floats() = default;
  Floats(__m256 from) : value(from) {}
  operator __m256() const { return value; }
  float operator[](std::size_t lane) const { return std::bit_cast<std::array<float, width> >(value)[lane]; }
  friend Floats operator+(Floats a, Floats b) { return _mm256_add_ps(a, b); }
  friend Floats operator-(Floats a, Floats b) { return _mm256_sub_ps(a, b); }
  friend Floats operator*(Floats a, Floats b) { return _mm256_mul_ps(a, b); }
  friend Floats operator/(Floats a, Floats b) { return _mm256_div_ps(a, b); }
  friend Floats operator-(Floats a) { return _mm256_xor_ps(a, _mm256_set1_ps(-0.0F)); }
  friend Floats& operator+=(Floats& a, Floats b) { return a = a + b; }
  __m256 value;
};
#endif
using Mask = Floats;

inline Floats broadcast(float value) { return _mm256_set1_ps(value); }
inline Floats min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Floats max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
inline Floats sqrt(Floats a) { return _mm256_sqrt_ps(a); }
inline Mask less(Floats a, Floats b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
inline Floats select(Mask mask, Floats yes, Floats no) { return _mm256_blendv_ps(no, yes, mask); }
inline unsigned bits(Mask mask) { return static_cast<unsigned>(_mm256_movemask_ps(mask)); }
inline Floats max_of_lanes(Floats a) {
  a = max(a, _mm256_permute2f128_ps(a, a, 1));
  a = max(a, _mm256_shuffle_ps(a, a, 0x4E));
  return max(a, _mm256_shuffle_ps(a, a, 0xB1));
}

inline std::array<Floats, 4> transposed(Floats a, Floats b, Floats c, Floats d) {
  const Floats ab_low = _mm256_unpacklo_ps(a, b);
  const Floats ab_high = _mm256_unpackhi_ps(a, b);
  const Floats cd_low = _mm256_unpacklo_ps(c, d);
  const Floats cd_high = _mm256_unpackhi_ps(c, d);
  return {_mm256_shuffle_ps(ab_low, cd_low, 0x44), _mm256_shuffle_ps(ab_low, cd_low, 0xEE),
          _mm256_shuffle_ps(ab_high, cd_high, 0x44), _mm256_shuffle_ps(ab_high, cd_high, 0xEE)};
}
template <class Address>
inline std::array<Floats, 4> gather(Address address) {
  const auto pair = [&](std::size_t lane) -> Floats { return _mm256_loadu2_m128(address(lane + 4), address(lane)); };
  return transposed(pair(0), pair(1), pair(2), pair(3));
}
template <class Address>
inline void scatter(Address address, Floats x, Floats y, Floats z, Floats w) {
  const std::array<Floats, 4> rows = transposed(x, y, z, w);
  for (std::size_t lane = 0; lane < 4; ++lane) {
    _mm_storeu_ps(address(lane), _mm256_castps256_ps128(rows[lane]));
    _mm_storeu_ps(address(lane + 4), _mm256_extractf128_ps(rows[lane], 1));
  }
}

#elif defined(PLINTH_SIMD_SSE)

inline constexpr std::size_t width = 4;
using Floats = float __attribute__((vector_size(16)));
using Mask = Floats;

inline Floats broadcast(float value) { return _mm_set1_ps(value); }
inline Floats min(Floats a, Floats b) { return _mm_min_ps(a, b); }
inline Floats max(Floats a, Floats b) { return _mm_max_ps(a, b); }
inline Floats sqrt(Floats a) { return _mm_sqrt_ps(a); }
inline Mask less(Floats a, Floats b) { return _mm_cmplt_ps(a, b); }
inline Floats select(Mask mask, Floats yes, Floats no) {
  return _mm_or_ps(_mm_and_ps(mask, yes), _mm_andnot_ps(mask, no));
}
inline unsigned bits(Mask mask) { return static_cast<unsigned>(_mm_movemask_ps(mask)); }
inline Floats max_of_lanes(Floats a) {
  a = max(a, _mm_shuffle_ps(a, a, 0x4E));
  return max(a, _mm_shuffle_ps(a, a, 0xB1));
}

inline std::array<Floats, 4> transposed(Floats a, Floats b, Floats c, Floats d) {
  const Floats ab_low = _mm_unpacklo_ps(a, b);
  const Floats ab_high = _mm_unpackhi_ps(a, b);
  const Floats cd_low = _mm_unpacklo_ps(c, d);
  const Floats cd_high = _mm_unpackhi_ps(c, d);
  return {_mm_movelh_ps(ab_low, cd_low), _mm_movehl_ps(cd_low, ab_low), _mm_movelh_ps(ab_high, cd_high),
          _mm_movehl_ps(cd_high, ab_high)};
}
template <class Address>
inline std::array<Floats, 4> gather(Address address) {
  return transposed(_mm_loadu_ps(address(0)), _mm_loadu_ps(address(1)), _mm_loadu_ps(address(2)),
                    _mm_loadu_ps(address(3)));
}
template <class Address>
inline void scatter(Address address, Floats x, Floats y, Floats z, Floats w) {
  const std::array<Floats, 4> rows = transposed(x, y, z, w);
  for (std::size_t lane = 0; lane < width; ++lane) {
    _mm_storeu_ps(address(lane), rows[lane]);
  }
}

#elif defined(PLINTH_SIMD_NEON)

inline constexpr std::size_t width = 4;
using Floats = float32x4_t;
using Mask = uint32x4_t;

inline Floats broadcast(float value) { return vdupq_n_f32(value); }
inline Floats sqrt(Floats a) { return vsqrtq_f32(a); }
inline Mask less(Floats a, Floats b) { return vcltq_f32(a, b); }
inline Floats select(Mask mask, Floats yes, Floats no) { return vbslq_f32(mask, yes, no); }
// NEON's own minimum and maximum differ from the others' for zeros of unlike sign, and for NaN.
inline Floats min(Floats a, Floats b) { return select(less(a, b), a, b); }
inline Floats max(Floats a, Floats b) { return select(less(b, a), a, b); }
inline unsigned bits(Mask mask) { return vaddvq_u32(vandq_u32(mask, Mask{1, 2, 4, 8})); }
inline Floats max_of_lanes(Floats a) {
  a = max(a, vextq_f32(a, a, 2));
  return max(a, vrev64q_f32(a));
}

inline std::array<Floats, 4> transposed(Floats a, Floats b, Floats c, Floats d) {
  const Floats ac_low = vzip1q_f32(a, c);
  const Floats ac_high = vzip2q_f32(a, c);
  const Floats bd_low = vzip1q_f32(b, d);
  const Floats bd_high = vzip2q_f32(b, d);
  return {vzip1q_f32(ac_low, bd_low), vzip2q_f32(ac_low, bd_low), vzip1q_f32(ac_high, bd_high),
          vzip2q_f32(ac_high, bd_high)};
}
template <class Address>
inline std::array<Floats, 4> gather(Address address) {
  return transposed(vld1q_f32(address(0)), vld1q_f32(address(1)), vld1q_f32(address(2)), vld1q_f32(address(3)));
}
template <class Address>
inline void scatter(Address address, Floats x, Floats y, Floats z, Floats w) {
  const std::array<Floats, 4> rows = transposed(x, y, z, w);
  for (std::size_t lane = 0; lane < width; ++lane) vst1q_f32(address(lane), rows[lane]);
}

#else

inline constexpr std::size_t width = 4;
struct Floats {
  std::array<float, width> lanes;
  float operator[](std::size_t lane) const { return lanes[lane]; }
};
/// A bit for each lane.
using Mask = unsigned;

template <class Lane>
Floats each(Lane lane) {
  return {{lane(0), lane(1), lane(2), lane(3)}};
}
inline Floats operator+(Floats a, Floats b) {
  return each([&](std::size_t i) { return a[i] + b[i]; });
}
inline Floats operator-(Floats a, Floats b) {
  return each([&](std::size_t i) { return a[i] - b[i]; });
}
inline Floats operator*(Floats a, Floats b) {
  return each([&](std::size_t i) { return a[i] * b[i]; });
}
inline Floats operator/(Floats a, Floats b) {
  return each([&](std::size_t i) { return a[i] / b[i]; });
}
inline Floats operator-(Floats a) {
  return each([&](std::size_t i) { return -a[i]; });
}
inline Floats& operator+=(Floats& a, Floats b) { return a = a + b; }
inline Floats broadcast(float value) { return {{value, value, value, value}}; }
inline Floats min(Floats a, Floats b) {
  return each([&](std::size_t i) { return a[i] < b[i] ? a[i] : b[i]; });
}
inline Floats max(Floats a, Floats b) {
  return each([&](std::size_t i) { return a[i] > b[i] ? a[i] : b[i]; });
}
inline Floats sqrt(Floats a) {
  return each([&](std::size_t i) { return std::sqrt(a[i]); });
}
inline Mask less(Floats a, Floats b) {
  Mask mask = 0;
  for (std::size_t i = 0; i < width; ++i) mask |= a[i] < b[i] ? 1U << i : 0;
  return mask;
}
inline Floats select(Mask mask, Floats yes, Floats no) {
  return each([&](std::size_t i) { return (mask >> i & 1U) != 0 ? yes[i] : no[i]; });
}
inline unsigned bits(Mask mask) { return mask; }
inline Floats max_of_lanes(Floats a) {
  return max(max(broadcast(a[0]), broadcast(a[1])), max(broadcast(a[2]), broadcast(a[3])));
}

template <class Address>
std::array<Floats, 4> gather(Address address) {
  std::array<Floats, 4> columns{};
  for (std::size_t lane = 0; lane < width; ++lane) {
    std::array<float, 4> row{};
    std::memcpy(row.data(), address(lane), sizeof row);
    for (std::size_t i = 0; i < 4; ++i) columns[i].lanes[lane] = row[i];
  }
  return columns;
}
template <class Address>
void scatter(Address address, Floats x, Floats y, Floats z, Floats w) {
  for (std::size_t lane = 0; lane < width; ++lane) {
    const std::array row{x[lane], y[lane], z[lane], w[lane]};
    std::memcpy(address(lane), row.data(), sizeof row);
  }
}

#endif

inline Floats load(const float* from) {
  Floats loaded;
  std::memcpy(&loaded, from, sizeof loaded);
  return loaded;
}
inline void store(float* to, Floats value) { std::memcpy(to, &value, sizeof value); }

/// The address of a value that starts with floats, for `gather` and `scatter`.
template <class T>
const float* floats_at(const T& value) {
  return reinterpret_cast<const float*>(&value);
}
template <class T>
float* floats_at(T& value) {
  return reinterpret_cast<float*>(&value);
}

/// One vector in each lane.
struct Vectors {
  Floats x, y, z;
};

inline Vectors xyz(const std::array<Floats, 4>& columns) { return {columns[0], columns[1], columns[2]}; }
inline Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vectors operator*(const Vectors& v, Floats s) { return {v.x * s, v.y * s, v.z * s}; }
inline Vectors& operator+=(Vectors& a, const Vectors& b) { return a = a + b; }
inline Vectors& operator-=(Vectors& a, const Vectors& b) { return a = a - b; }
inline Vectors scaled(const Vectors& a, const Vectors& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
inline Floats dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vectors cross(const Vectors& a, const Vectors& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline Vectors select(Mask mask, const Vectors& yes, const Vectors& no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}
/// 1 / `a`, or 0 where `a` is too small to divide by.
inline Floats reciprocal_or_zero(Floats a) {
  // Its reciprocal leaves a factor of 1e8 before a float overflows.
  constexpr float least_divisor = 1e-30F;
  const Floats least = broadcast(least_divisor);
  return select(less(least, a), broadcast(1) / max(a, least), broadcast(0));
}

/// One quaternion in each lane.
struct Rotations {
  Vectors axis;
  Floats w;
};

inline Rotations operator*(const Rotations& a, const Rotations& b) {
  return {b.axis * a.w + a.axis * b.w + cross(a.axis, b.axis), a.w * b.w - dot(a.axis, b.axis)};
}
inline Rotations inverse(const Rotations& unit) { return {unit.axis, -unit.w}; }
inline Vectors rotate(const Rotations& q, const Vectors& v) {
  const Vectors twice = cross(q.axis, v + v);
  return v + twice * q.w + cross(q.axis, twice);
}

/// One symmetric matrix in each lane.
struct Symmetrics {
  Vectors diagonal;
  Floats xy, xz, yz;
};

inline Floats trace(const Symmetrics& m) { return m.diagonal.x + m.diagonal.y + m.diagonal.z; }
inline Vectors operator*(const Symmetrics& m, const Vectors& v) {
  return {m.diagonal.x * v.x + m.xy * v.y + m.xz * v.z, m.xy * v.x + m.diagonal.y * v.y + m.yz * v.z,
          m.xz * v.x + m.yz * v.y + m.diagonal.z * v.z};
}

}  // namespace plinth::detail::simd
