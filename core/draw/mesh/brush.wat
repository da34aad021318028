;; Paints a row of a triangle from its texture, four pixels at a time. Pixels and shares are as texel.ts describes them.
;; To be multiplied, pixels are split into red with blue and green with alpha, so that each channel has 16 bits.
(module
  (import "host" "memory" (memory 1))

  (global $mode (mut i32) (i32.const 0))
  (global $opacity (mut i32) (i32.const 0))
  (global $isTinted (mut i32) (i32.const 0))
  (global $gainRedBlue (mut i32) (i32.const 0))
  (global $gainGreenAlpha (mut i32) (i32.const 0))
  (global $floorRedBlue (mut i32) (i32.const 0))
  (global $floorGreenAlpha (mut i32) (i32.const 0))
  (global $texture (mut i32) (i32.const 0))
  (global $stride (mut i32) (i32.const 0))
  (global $du (mut i32) (i32.const 0))
  (global $dv (mut i32) (i32.const 0))
  (global $leastU (mut i32) (i32.const 0))
  (global $mostU (mut i32) (i32.const 0))
  (global $leastV (mut i32) (i32.const 0))
  (global $mostV (mut i32) (i32.const 0))

  ;; $mode is 0 for normal, then additive, screen and multiply.
  ;; A tint keeps a share of each channel, its gain, and adds a share of alpha, its floor. Each comes as a pair.
  (func (export "dip")
    (param $mode i32) (param $opacity i32)
    (param $gainRedBlue i32) (param $gainGreenAlpha i32) (param $floorRedBlue i32) (param $floorGreenAlpha i32)
    (global.set $mode (local.get $mode))
    (global.set $opacity (local.get $opacity))
    (global.set $gainRedBlue (local.get $gainRedBlue))
    (global.set $gainGreenAlpha (local.get $gainGreenAlpha))
    (global.set $floorRedBlue (local.get $floorRedBlue))
    (global.set $floorGreenAlpha (local.get $floorGreenAlpha))
    (global.set $isTinted
      (i32.or
        (i32.ne (local.get $gainRedBlue) (i32.const 0x01000100))
        (i32.ne (local.get $gainGreenAlpha) (i32.const 0x01000100)))))

  ;; $stride is the bytes of a texture's row. The rest are in 65,536ths of a texel: the step from one pixel to the
  ;; next, and the bounds of what may be read.
  (func (export "aim")
    (param $texture i32) (param $stride i32) (param $du i32) (param $dv i32)
    (param $leastU i32) (param $mostU i32) (param $leastV i32) (param $mostV i32)
    (global.set $texture (local.get $texture))
    (global.set $stride (local.get $stride))
    (global.set $du (local.get $du))
    (global.set $dv (local.get $dv))
    (global.set $leastU (local.get $leastU))
    (global.set $mostU (local.get $mostU))
    (global.set $leastV (local.get $leastV))
    (global.set $mostV (local.get $mostV)))

  ;; $to and $shares are the addresses of the first pixel and of its share, and $u and $v its place in the texture.
  ;; Each share is marked with 512, and one that has a bit of $spared is passed over.
  ;; Up to three pixels and shares past the end are written back unchanged.
  (func (export "paint")
    (param $to i32) (param $shares i32) (param $count i32) (param $u i32) (param $v i32) (param $spared i32)
    (local $at0 i32) (local $at1 i32) (local $at2 i32) (local $at3 i32) (local $stride i32) (local $isWhole i32)
    (local $us v128) (local $vs v128) (local $x v128) (local $y v128) (local $low v128) (local $half v128)
    (local $upper01 v128) (local $upper23 v128) (local $lower01 v128) (local $lower23 v128)
    (local $corner v128) (local $weight v128) (local $redBlue v128) (local $greenAlpha v128)
    (local $share v128) (local $taken v128) (local $front v128) (local $back v128) (local $solid v128) (local $rest v128)
    (local.set $low (i16x8.splat (i32.const 255)))
    (local.set $half (i16x8.splat (i32.const 128)))
    (local.set $stride (global.get $stride))
    (local.set $us (i32x4.add (i32x4.splat (local.get $u)) (i32x4.mul (i32x4.splat (global.get $du)) (v128.const i32x4 0 1 2 3))))
    (local.set $vs (i32x4.add (i32x4.splat (local.get $v)) (i32x4.mul (i32x4.splat (global.get $dv)) (v128.const i32x4 0 1 2 3))))
    (loop $next
      (block $painted
        (local.set $share (v128.load16x4_u (local.get $shares)))
        (local.set $taken
          (v128.and
            (i32x4.lt_s (v128.const i32x4 0 1 2 3) (i32x4.splat (local.get $count)))
            (i32x4.eq (v128.and (local.get $share) (i32x4.splat (local.get $spared))) (v128.const i64x2 0 0))))
        (br_if $painted (i32.eqz (v128.any_true (local.get $taken))))
        (local.set $x (v128.or (local.get $share) (v128.and (local.get $taken) (i32x4.splat (i32.const 512)))))
        (v128.store64_lane 0 (local.get $shares) (i16x8.narrow_i32x4_u (local.get $x) (local.get $x)))
        (local.set $share (v128.and (v128.and (local.get $share) (local.get $taken)) (i32x4.splat (i32.const 511))))

        ;; For each of the four pixels, a pair of texels above it and a pair below.
        (local.set $x (i32x4.max_s (i32x4.splat (global.get $leastU)) (i32x4.min_s (i32x4.splat (global.get $mostU)) (local.get $us))))
        (local.set $y (i32x4.max_s (i32x4.splat (global.get $leastV)) (i32x4.min_s (i32x4.splat (global.get $mostV)) (local.get $vs))))
        (local.set $corner
          (i32x4.add
            (i32x4.add (i32x4.splat (global.get $texture)) (i32x4.shl (i32x4.shr_u (local.get $x) (i32.const 16)) (i32.const 2)))
            (i32x4.mul (i32x4.shr_u (local.get $y) (i32.const 16)) (i32x4.splat (local.get $stride)))))
        (local.set $at0 (i32x4.extract_lane 0 (local.get $corner)))
        (local.set $at1 (i32x4.extract_lane 1 (local.get $corner)))
        (local.set $at2 (i32x4.extract_lane 2 (local.get $corner)))
        (local.set $at3 (i32x4.extract_lane 3 (local.get $corner)))
        (local.set $upper01 (v128.load64_lane 1 (local.get $at1) (v128.load64_zero (local.get $at0))))
        (local.set $upper23 (v128.load64_lane 1 (local.get $at3) (v128.load64_zero (local.get $at2))))
        (local.set $lower01
          (v128.load64_lane 1 (i32.add (local.get $at1) (local.get $stride))
            (v128.load64_zero (i32.add (local.get $at0) (local.get $stride)))))
        (local.set $lower23
          (v128.load64_lane 1 (i32.add (local.get $at3) (local.get $stride))
            (v128.load64_zero (i32.add (local.get $at2) (local.get $stride)))))

        ;; Much of a drawing is flat colour or clear, where there is nothing to interpolate.
        (local.set $front (v128.load32_splat (local.get $at0)))
        (if (v128.any_true
              (v128.or
                (v128.or (v128.xor (local.get $upper01) (local.get $front)) (v128.xor (local.get $upper23) (local.get $front)))
                (v128.or (v128.xor (local.get $lower01) (local.get $front)) (v128.xor (local.get $lower23) (local.get $front)))))
          (then
            ;; The second byte of a place is how far it lies between two texels.
            (local.set $x (i8x16.swizzle (local.get $x) (v128.const i8x16 1 -1 1 -1 5 -1 5 -1 9 -1 9 -1 13 -1 13 -1)))
            (local.set $y (i8x16.swizzle (local.get $y) (v128.const i8x16 1 -1 1 -1 5 -1 5 -1 9 -1 9 -1 13 -1 13 -1)))
            (local.set $weight (i16x8.shr_u (i16x8.add (i16x8.mul (local.get $x) (local.get $y)) (local.get $half)) (i32.const 8)))
            (local.set $corner (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $lower01) (local.get $lower23)))
            (local.set $redBlue (i16x8.add (local.get $half) (i16x8.mul (v128.and (local.get $corner) (local.get $low)) (local.get $weight))))
            (local.set $greenAlpha (i16x8.add (local.get $half) (i16x8.mul (i16x8.shr_u (local.get $corner) (i32.const 8)) (local.get $weight))))
            (local.set $y (i16x8.sub (local.get $y) (local.get $weight)))
            (local.set $corner (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $lower01) (local.get $lower23)))
            (local.set $redBlue (i16x8.add (local.get $redBlue) (i16x8.mul (v128.and (local.get $corner) (local.get $low)) (local.get $y))))
            (local.set $greenAlpha (i16x8.add (local.get $greenAlpha) (i16x8.mul (i16x8.shr_u (local.get $corner) (i32.const 8)) (local.get $y))))
            (local.set $weight (i16x8.sub (local.get $x) (local.get $weight)))
            (local.set $corner (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $upper01) (local.get $upper23)))
            (local.set $redBlue (i16x8.add (local.get $redBlue) (i16x8.mul (v128.and (local.get $corner) (local.get $low)) (local.get $weight))))
            (local.set $greenAlpha (i16x8.add (local.get $greenAlpha) (i16x8.mul (i16x8.shr_u (local.get $corner) (i32.const 8)) (local.get $weight))))
            (local.set $weight (i16x8.sub (i16x8.sub (i16x8.splat (i32.const 256)) (local.get $x)) (local.get $y)))
            (local.set $corner (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $upper01) (local.get $upper23)))
            (local.set $redBlue (i16x8.add (local.get $redBlue) (i16x8.mul (v128.and (local.get $corner) (local.get $low)) (local.get $weight))))
            (local.set $greenAlpha (i16x8.add (local.get $greenAlpha) (i16x8.mul (i16x8.shr_u (local.get $corner) (i32.const 8)) (local.get $weight))))
            (local.set $front (v128.or (i16x8.shr_u (local.get $redBlue) (i32.const 8)) (v128.andnot (local.get $greenAlpha) (local.get $low))))))
        (br_if $painted (i32.eqz (v128.any_true (local.get $front))))

        (if (global.get $isTinted)
          (then
            (local.set $weight (i8x16.swizzle (local.get $front) (v128.const i8x16 3 -1 3 -1 7 -1 7 -1 11 -1 11 -1 15 -1 15 -1)))
            (local.set $redBlue
              (i16x8.add
                (i16x8.add (local.get $half) (i16x8.mul (local.get $weight) (i32x4.splat (global.get $floorRedBlue))))
                (i16x8.mul (v128.and (local.get $front) (local.get $low)) (i32x4.splat (global.get $gainRedBlue)))))
            (local.set $greenAlpha
              (i16x8.add
                (i16x8.add (local.get $half) (i16x8.mul (local.get $weight) (i32x4.splat (global.get $floorGreenAlpha))))
                (i16x8.mul (i16x8.shr_u (local.get $front) (i32.const 8)) (i32x4.splat (global.get $gainGreenAlpha)))))
            (local.set $front (v128.or (i16x8.shr_u (local.get $redBlue) (i32.const 8)) (v128.andnot (local.get $greenAlpha) (local.get $low))))))

        (local.set $solid (i32x4.eq (i32x4.shr_u (local.get $front) (i32.const 24)) (i32x4.splat (i32.const 255))))
        (local.set $share (i32x4.shr_u (i32x4.mul (local.get $share) (i32x4.splat (global.get $opacity))) (i32.const 8)))
        (local.set $isWhole (i32x4.all_true (i32x4.shr_u (local.get $share) (i32.const 8))))
        (if (i32.and (i32.and (local.get $isWhole) (i32x4.all_true (local.get $solid))) (i32.eqz (global.get $mode)))
          (then
            (v128.store (local.get $to) (local.get $front))
            (br $painted)))

        (local.set $share (v128.or (local.get $share) (i32x4.shl (local.get $share) (i32.const 16))))
        (local.set $redBlue (i16x8.add (local.get $half) (i16x8.mul (v128.and (local.get $front) (local.get $low)) (local.get $share))))
        (local.set $greenAlpha (i16x8.add (local.get $half) (i16x8.mul (i16x8.shr_u (local.get $front) (i32.const 8)) (local.get $share))))
        (local.set $front (v128.or (i16x8.shr_u (local.get $redBlue) (i32.const 8)) (v128.andnot (local.get $greenAlpha) (local.get $low))))
        (local.set $back (v128.load (local.get $to)))
        (if (global.get $mode)
          (then
            (v128.store (local.get $to) (call $blended (local.get $front) (local.get $back)))
            (br $painted)))

        ;; How much of what lies behind stays, out of 255. The outline of a solid image fills what is still clear of a
        ;; pixel before it hides anything, so two images that abut leave no gap.
        (local.set $rest (i32x4.shr_u (v128.not (local.get $front)) (i32.const 24)))
        (if (i32.and (i32.eqz (local.get $isWhole)) (i32.eq (global.get $opacity) (i32.const 256)))
          (then
            (local.set $weight
              (f32x4.div
                (f32x4.mul (f32x4.convert_i32x4_s (local.get $rest)) (f32x4.splat (f32.const 255)))
                (f32x4.convert_i32x4_s (i32x4.max_s (i32x4.shr_u (local.get $back) (i32.const 24)) (i32x4.splat (i32.const 1))))))
            (local.set $weight (i32x4.min_s (i32x4.trunc_sat_f32x4_s (f32x4.ceil (local.get $weight))) (i32x4.splat (i32.const 255))))
            (local.set $rest (v128.bitselect (local.get $weight) (local.get $rest) (local.get $solid)))))
        (local.set $rest (v128.or (local.get $rest) (i32x4.shl (local.get $rest) (i32.const 16))))
        (local.set $redBlue (i16x8.add (local.get $half) (i16x8.mul (v128.and (local.get $back) (local.get $low)) (local.get $rest))))
        (local.set $greenAlpha (i16x8.add (local.get $half) (i16x8.mul (i16x8.shr_u (local.get $back) (i32.const 8)) (local.get $rest))))
        (v128.store (local.get $to)
          (i8x16.add_sat_u (local.get $front)
            (v128.or
              (i16x8.shr_u (i16x8.add (local.get $redBlue) (i16x8.shr_u (local.get $redBlue) (i32.const 8))) (i32.const 8))
              (v128.andnot (i16x8.add (local.get $greenAlpha) (i16x8.shr_u (local.get $greenAlpha) (i32.const 8))) (local.get $low))))))

      (local.set $us (i32x4.add (local.get $us) (i32x4.splat (i32.shl (global.get $du) (i32.const 2)))))
      (local.set $vs (i32x4.add (local.get $vs) (i32x4.splat (i32.shl (global.get $dv) (i32.const 2)))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $shares (i32.add (local.get $shares) (i32.const 8)))
      (br_if $next (i32.gt_s (local.tee $count (i32.sub (local.get $count) (i32.const 4))) (i32.const 0)))))

  ;; The other blend modes, as `blended` in texel.ts has them for one pixel.
  (func $blended (param $front v128) (param $back v128) (result v128)
    (local $green v128) (local $blue v128) (local $extreme v128)
    (local.set $green (i32x4.shr_u (local.get $front) (i32.const 8)))
    (local.set $blue (i32x4.shr_u (local.get $front) (i32.const 16)))
    (if (i32.eq (global.get $mode) (i32.const 3))
      (then
        (local.set $extreme (i8x16.min_u (local.get $front) (i8x16.min_u (local.get $green) (local.get $blue))))
        (local.set $front
          (i8x16.sub_sat_u (local.get $front) (i8x16.swizzle (local.get $extreme) (v128.const i8x16 0 0 0 0 4 4 4 4 8 8 8 8 12 12 12 12))))
        (return
          (call $weighed
            (local.get $front) (i8x16.add_sat_u (local.get $back) (call $rest (local.get $back)))
            (local.get $back) (call $rest (local.get $front))))))
    (local.set $extreme (i8x16.max_u (local.get $front) (i8x16.max_u (local.get $green) (local.get $blue))))
    (local.set $front (v128.bitselect (local.get $front) (i32x4.shl (local.get $extreme) (i32.const 24)) (i32x4.splat (i32.const 0xffffff))))
    (if (i32.eq (global.get $mode) (i32.const 1))
      (then (return (i8x16.add_sat_u (local.get $front) (local.get $back)))))
    (call $weighed (local.get $front) (v128.const i64x2 -1 -1) (local.get $back) (v128.not (local.get $front))))

  ;; 255 less each pixel's alpha, in all four of its bytes.
  (func $rest (param $pixels v128) (result v128)
    (i8x16.swizzle (v128.not (local.get $pixels)) (v128.const i8x16 3 3 3 3 7 7 7 7 11 11 11 11 15 15 15 15)))

  ;; (a * p + b * q) / 255 for each byte.
  (func $weighed (param $a v128) (param $p v128) (param $b v128) (param $q v128) (result v128)
    (i8x16.narrow_i16x8_u
      (call $byte
        (i16x8.add_sat_u (i16x8.extmul_low_i8x16_u (local.get $a) (local.get $p)) (i16x8.extmul_low_i8x16_u (local.get $b) (local.get $q))))
      (call $byte
        (i16x8.add_sat_u (i16x8.extmul_high_i8x16_u (local.get $a) (local.get $p)) (i16x8.extmul_high_i8x16_u (local.get $b) (local.get $q))))))

  (func $byte (param $product v128) (result v128)
    (local.set $product (i16x8.add_sat_u (local.get $product) (i16x8.splat (i32.const 128))))
    (i16x8.shr_u (i16x8.add_sat_u (local.get $product) (i16x8.shr_u (local.get $product) (i32.const 8))) (i32.const 8))))
