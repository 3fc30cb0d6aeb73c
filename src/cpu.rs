//! Picks the processor's instructions at run time.
//!
//! A function is compiled for those instructions only if it is inlined into the place that picks them,
//! so the searches are marked `inline(always)` all the way down. WebAssembly picks nothing, and its code
//! must be downloaded. The npm package is therefore built with `--cfg small_code`, which lifts the mark
//! from the large functions, and optimises only the vector code for speed.

/// The instruction set that a search runs with.
pub(crate) use fearless_simd::Level as SimdLevel;

/// Runs vector code, with `$token` for the widest vectors that `$simd` has. It leaves out the copy
/// for SSE4.2 that `fearless_simd` would make, which gains little and costs a tenth of the library.
macro_rules! with_vectors {
    ($simd:expr, $token:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = {
            use fearless_simd::Simd;
            let simd = $simd;
            // The flag is `fearless_simd`'s own. It lets a benchmark run as most players' processors do.
            let avx512 = simd.as_avx512().filter(|_| !cfg!(disable_dispatch_avx512));
            match (avx512, simd.as_avx2(), simd.as_sse2()) {
                (Some($token), _, _) => Simd::vectorize($token, #[inline(always)] || $body),
                (_, Some($token), _) => Simd::vectorize($token, #[inline(always)] || $body),
                (_, _, Some($token)) => $crate::cpu::out_of_line(#[inline(always)] || $body),
                _ => unreachable!("x86-64 has SSE2"),
            }
        };
        #[cfg(small_code)]
        let result = {
            let $token = $simd.as_wasm_simd128().expect("small code is built with simd128");
            $crate::cpu::out_of_line_for_speed(#[inline(always)] || $body)
        };
        #[cfg(not(any(target_arch = "x86_64", small_code)))]
        let result = fearless_simd::dispatch!($simd, $token => $body);
        result
    }};
}
pub(crate) use with_vectors;

/// The same for a search that is too large to have a copy for each instruction set of x86-64. There it
/// has one for AVX2 and, if `$width` is `Widest`, one for AVX-512; older processors get `None`.
macro_rules! with_wide_vectors {
    ($simd:expr, up_to = $width:ident, $token:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = {
            use fearless_simd::Simd;
            let simd = $simd;
            const MAY_BE_WIDEST: bool = matches!($crate::cpu::Width::$width, $crate::cpu::Width::Widest);
            match (simd.as_avx512(), simd.as_avx2()) {
                (Some($token), _) if const { MAY_BE_WIDEST && !cfg!(disable_dispatch_avx512) } => {
                    Some(Simd::vectorize($token, #[inline(always)] || $body))
                }
                (_, Some($token)) => Some(Simd::vectorize($token, #[inline(always)] || $body)),
                _ => None,
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = Some($crate::cpu::with_vectors!($simd, $token => $body));
        result
    }};
}
pub(crate) use with_wide_vectors;

/// How much a processor works on at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(dead_code, reason = "each target has only some")]
pub(crate) enum Width {
    /// It has no vector instructions.
    Scalar,
    /// An x86-64 without AVX2, for which [`with_wide_vectors`] has no copy.
    Narrow,
    /// AVX2, or the vectors of any other kind of processor.
    Wide,
    /// 512 bits.
    Widest,
}

impl Width {
    #[inline(always)]
    pub fn of(simd: SimdLevel) -> Self {
        #[cfg(target_arch = "x86_64")]
        let width = match (simd.as_avx512(), simd.as_avx2()) {
            (Some(_), _) if !cfg!(disable_dispatch_avx512) => Self::Widest,
            (_, Some(_)) => Self::Wide,
            _ => Self::Narrow,
        };
        #[cfg(not(target_arch = "x86_64"))]
        let width = if simd.is_fallback() { Self::Scalar } else { Self::Wide };
        width
    }
}

/// Keeps the copy for old processors, and its stack frame, out of everyone else's way.
#[inline(never)]
pub(crate) fn out_of_line<T>(body: impl FnOnce() -> T) -> T {
    body()
}

#[cfg(small_code)]
#[inline(never)]
#[optimize(speed)]
pub(crate) fn out_of_line_for_speed<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// Runs scalar code with the quick bit counts and shifts that came with AVX2, if `$simd` has them.
macro_rules! with_bit_instructions {
    ($simd:expr, $body:expr) => {
        $crate::cpu::run_with_bit_instructions(
            $simd,
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use with_bit_instructions;

#[inline(always)]
pub(crate) fn run_with_bit_instructions<T>(simd: SimdLevel, body: impl FnOnce() -> T) -> T {
    run_unless_narrow(simd, body).unwrap_or_else(out_of_line)
}

/// The same for a specialised copy of a search, which is not worth its size on an x86 without those
/// instructions. There it gives `body` back.
#[inline(always)]
#[cfg_attr(not(any(target_arch = "x86", target_arch = "x86_64")), expect(unused_variables))]
pub(crate) fn run_unless_narrow<T, F: FnOnce() -> T>(simd: SimdLevel, body: F) -> Result<T, F> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let result = match simd.as_avx2() {
        Some(avx2) => Ok(fearless_simd::Simd::vectorize(avx2, body)),
        None => Err(body),
    };
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let result = Ok(out_of_line(body));
    result
}
