;; Lays one row over the frame, four pixels at a time: as it is, or from a turned and scaled texture with bilinear sampling.
;; Colours are multiplied by their alpha. A texture has a border of one texel, which repeats its edge.
(module
  (import "host" "memory" (memory 1))

  ;; Lays $count pixels as they are, from $from on. Up to 12 bytes past their end in the frame are written back unchanged.
  (func (export "cover") (param $to i32) (param $from i32) (param $count i32) (param $opacity i32)
    (local $front v128) (local $back v128) (local $share v128) (local $low v128)
    (local.set $low (i16x8.splat (i32.const 255)))
    (loop $next
      (local.set $front
        (v128.and (v128.load (local.get $from)) (i32x4.lt_s (v128.const i32x4 0 1 2 3) (i32x4.splat (local.get $count)))))
      (if (v128.any_true (local.get $front))
        (then
          (if (i32.ne (local.get $opacity) (i32.const 256))
            (then
              (local.set $share (i16x8.splat (local.get $opacity)))
              (local.set $front
                (v128.bitselect
                  (i16x8.shr_u (i16x8.mul (v128.and (local.get $front) (local.get $low)) (local.get $share)) (i32.const 8))
                  (i16x8.mul (i16x8.shr_u (local.get $front) (i32.const 8)) (local.get $share))
                  (local.get $low)))))
          (local.set $back (v128.load (local.get $to)))
          (local.set $share
            (i16x8.sub
              (i16x8.splat (i32.const 256))
              (i8x16.swizzle (local.get $front) (v128.const i8x16 3 -1 3 -1 7 -1 7 -1 11 -1 11 -1 15 -1 15 -1))))
          (v128.store (local.get $to)
            (i8x16.add_sat_u (local.get $front)
              (v128.bitselect
                (i16x8.shr_u (i16x8.mul (v128.and (local.get $back) (local.get $low)) (local.get $share)) (i32.const 8))
                (i16x8.mul (i16x8.shr_u (local.get $back) (i32.const 8)) (local.get $share))
                (local.get $low))))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $next (i32.gt_s (local.tee $count (i32.sub (local.get $count) (i32.const 4))) (i32.const 0)))))

  ;; $to and $end are addresses in the frame, and between $innerTo and $innerEnd no pixel lies on the texture's edge.
  ;; Places and sizes in the texture are in 65,536ths of a texel, and $uPixels and $vPixels turn those into pixels.
  ;; $opacity runs to 256. Up to 12 bytes past $end are written back unchanged.
  (func (export "blend")
    (param $to i32) (param $end i32) (param $innerTo i32) (param $innerEnd i32)
    (param $u i32) (param $v i32) (param $du i32) (param $dv i32)
    (param $texture i32) (param $stride i32) (param $width i32) (param $height i32)
    (param $uPixels f32) (param $vPixels f32) (param $opacity i32)
    (local $at0 i32) (local $at1 i32) (local $at2 i32) (local $at3 i32) (local $isEdge i32)
    (local $us v128) (local $vs v128) (local $uStep v128) (local $vStep v128) (local $x v128) (local $y v128)
    (local $first v128) (local $second v128) (local $left v128) (local $right v128) (local $weight v128) (local $share v128)
    (local $redBlue v128) (local $greenAlpha v128)
    (local $upper01 v128) (local $upper23 v128) (local $lower01 v128) (local $lower23 v128)
    (local $centre v128) (local $low v128) (local $half v128) (local $one v128) (local $fraction v128)
    (local.set $low (i16x8.splat (i32.const 255)))
    (local.set $half (i16x8.splat (i32.const 128)))
    ;; Half a texel back to its centre, one on for the border, and a little to round the weights.
    (local.set $centre (i32x4.splat (i32.const 0x8080)))
    (local.set $one (f32x4.splat (f32.const 1)))
    ;; Picks the second byte of each pixel's lane into both of its halves.
    (local.set $fraction (v128.const i8x16 1 -1 1 -1 5 -1 5 -1 9 -1 9 -1 13 -1 13 -1))
    (local.set $us (i32x4.add (i32x4.splat (local.get $u)) (i32x4.mul (i32x4.splat (local.get $du)) (v128.const i32x4 0 1 2 3))))
    (local.set $uStep (i32x4.splat (i32.shl (local.get $du) (i32.const 2))))
    (local.set $vs (i32x4.add (i32x4.splat (local.get $v)) (i32x4.mul (i32x4.splat (local.get $dv)) (v128.const i32x4 0 1 2 3))))
    (local.set $vStep (i32x4.splat (i32.shl (local.get $dv) (i32.const 2))))
    (loop $next
      (local.set $x (local.get $us))
      (local.set $y (local.get $vs))
      (local.set $isEdge
        (i32.or
          (i32.lt_s (local.get $to) (local.get $innerTo))
          (i32.gt_s (i32.add (local.get $to) (i32.const 16)) (local.get $innerEnd))))
      (if (local.get $isEdge)
        (then
          (local.set $x (i32x4.min_s (i32x4.splat (local.get $width)) (i32x4.max_s (local.get $us) (i32x4.splat (i32.const 0)))))
          (local.set $y (i32x4.min_s (i32x4.splat (local.get $height)) (i32x4.max_s (local.get $vs) (i32x4.splat (i32.const 0)))))))

      (local.set $x (i32x4.add (local.get $x) (local.get $centre)))
      (local.set $y (i32x4.add (local.get $y) (local.get $centre)))
      (local.set $first
        (i32x4.add
          (i32x4.mul (i32x4.shr_u (local.get $y) (i32.const 16)) (i32x4.splat (local.get $stride)))
          (i32x4.shl (i32x4.shr_u (local.get $x) (i32.const 16)) (i32.const 2))))
      (local.set $at0 (i32.add (local.get $texture) (i32x4.extract_lane 0 (local.get $first))))
      (local.set $at1 (i32.add (local.get $texture) (i32x4.extract_lane 1 (local.get $first))))
      (local.set $at2 (i32.add (local.get $texture) (i32x4.extract_lane 2 (local.get $first))))
      (local.set $at3 (i32.add (local.get $texture) (i32x4.extract_lane 3 (local.get $first))))

      ;; For each of the four pixels, a pair of texels above it and a pair below.
      (local.set $upper01
        (v128.load64_lane 1 (local.get $at1)
          (v128.load64_zero (local.get $at0))))
      (local.set $upper23
        (v128.load64_lane 1 (local.get $at3)
          (v128.load64_zero (local.get $at2))))
      (local.set $lower01
        (v128.load64_lane 1 (i32.add (local.get $at1) (local.get $stride))
          (v128.load64_zero (i32.add (local.get $at0) (local.get $stride)))))
      (local.set $lower23
        (v128.load64_lane 1 (i32.add (local.get $at3) (local.get $stride))
          (v128.load64_zero (i32.add (local.get $at2) (local.get $stride)))))
      (local.set $first (i32x4.splat (i32.load (local.get $at0))))
      (if (v128.any_true
            (v128.or
              (v128.or (v128.xor (local.get $upper01) (local.get $first)) (v128.xor (local.get $upper23) (local.get $first)))
              (v128.or (v128.xor (local.get $lower01) (local.get $first)) (v128.xor (local.get $lower23) (local.get $first)))))
        (then
          ;; Each of the four texels counts by the area of the opposite corner.
          (local.set $x (i8x16.swizzle (local.get $x) (local.get $fraction)))
          (local.set $y (i8x16.swizzle (local.get $y) (local.get $fraction)))
          (local.set $weight (i16x8.shr_u (i16x8.add (i16x8.mul (local.get $x) (local.get $y)) (local.get $half)) (i32.const 8)))
          (local.set $first (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $lower01) (local.get $lower23)))
          (local.set $redBlue (i16x8.add (local.get $half) (i16x8.mul (v128.and (local.get $first) (local.get $low)) (local.get $weight))))
          (local.set $greenAlpha (i16x8.add (local.get $half) (i16x8.mul (i16x8.shr_u (local.get $first) (i32.const 8)) (local.get $weight))))
          (local.set $y (i16x8.sub (local.get $y) (local.get $weight)))
          (local.set $first (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $lower01) (local.get $lower23)))
          (local.set $redBlue (i16x8.add (local.get $redBlue) (i16x8.mul (v128.and (local.get $first) (local.get $low)) (local.get $y))))
          (local.set $greenAlpha (i16x8.add (local.get $greenAlpha) (i16x8.mul (i16x8.shr_u (local.get $first) (i32.const 8)) (local.get $y))))
          (local.set $weight (i16x8.sub (local.get $x) (local.get $weight)))
          (local.set $first (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $upper01) (local.get $upper23)))
          (local.set $redBlue (i16x8.add (local.get $redBlue) (i16x8.mul (v128.and (local.get $first) (local.get $low)) (local.get $weight))))
          (local.set $greenAlpha (i16x8.add (local.get $greenAlpha) (i16x8.mul (i16x8.shr_u (local.get $first) (i32.const 8)) (local.get $weight))))
          (local.set $weight (i16x8.sub (i16x8.sub (i16x8.add (local.get $half) (local.get $half)) (local.get $x)) (local.get $y)))
          (local.set $first (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $upper01) (local.get $upper23)))
          (local.set $redBlue (i16x8.add (local.get $redBlue) (i16x8.mul (v128.and (local.get $first) (local.get $low)) (local.get $weight))))
          (local.set $greenAlpha (i16x8.add (local.get $greenAlpha) (i16x8.mul (i16x8.shr_u (local.get $first) (i32.const 8)) (local.get $weight))))
          (local.set $redBlue (i16x8.shr_u (local.get $redBlue) (i32.const 8)))
          (local.set $greenAlpha (i16x8.shr_u (local.get $greenAlpha) (i32.const 8))))
        ;; Most of a drawing is flat colour or clear, where there is nothing to interpolate.
        (else
          (local.set $redBlue (v128.and (local.get $first) (local.get $low)))
          (local.set $greenAlpha (i16x8.shr_u (local.get $first) (i32.const 8)))))

      ;; On an edge, a pixel counts by how much of it the texture covers.
      (if (i32.or (local.get $isEdge) (i32.ne (local.get $opacity) (i32.const 256)))
        (then
          (local.set $share (i32x4.splat (local.get $opacity)))
          (if (local.get $isEdge)
            (then
              (local.set $first (f32x4.pmin (local.get $one) (f32x4.pmax (f32x4.splat (f32.const 0))
                (f32x4.add (f32x4.splat (f32.const 0.5)) (f32x4.mul (f32x4.splat (local.get $uPixels))
                  (f32x4.convert_i32x4_s (i32x4.min_s (local.get $us) (i32x4.sub (i32x4.splat (local.get $width)) (local.get $us)))))))))
              (local.set $second (f32x4.pmin (local.get $one) (f32x4.pmax (f32x4.splat (f32.const 0))
                (f32x4.add (f32x4.splat (f32.const 0.5)) (f32x4.mul (f32x4.splat (local.get $vPixels))
                  (f32x4.convert_i32x4_s (i32x4.min_s (local.get $vs) (i32x4.sub (i32x4.splat (local.get $height)) (local.get $vs)))))))))
              (local.set $share
                (v128.and
                  (i32x4.trunc_sat_f32x4_s (f32x4.nearest
                    (f32x4.mul (f32x4.mul (local.get $first) (local.get $second)) (f32x4.convert_i32x4_s (local.get $share)))))
                  (i32x4.lt_s (v128.const i32x4 0 4 8 12) (i32x4.splat (i32.sub (local.get $end) (local.get $to))))))))
          (local.set $share (v128.or (local.get $share) (i32x4.shl (local.get $share) (i32.const 16))))
          (local.set $redBlue (i16x8.shr_u (i16x8.mul (local.get $redBlue) (local.get $share)) (i32.const 8)))
          (local.set $greenAlpha (i16x8.shr_u (i16x8.mul (local.get $greenAlpha) (local.get $share)) (i32.const 8)))))

      ;; What lies behind shows through by 256 less the alpha, which leaves nothing of it at 255.
      (local.set $first (v128.or (local.get $redBlue) (i16x8.shl (local.get $greenAlpha) (i32.const 8))))
      (if (i32.ne (i32.and (i8x16.bitmask (i8x16.eq (local.get $greenAlpha) (local.get $low))) (i32.const 0x4444)) (i32.const 0x4444))
        (then
          (local.set $second (v128.load (local.get $to)))
          (local.set $share
            (i16x8.sub
              (i16x8.splat (i32.const 256))
              (i8x16.shuffle 2 3 2 3 6 7 6 7 10 11 10 11 14 15 14 15 (local.get $greenAlpha) (local.get $greenAlpha))))
          (local.set $left (i16x8.shr_u (i16x8.mul (v128.and (local.get $second) (local.get $low)) (local.get $share)) (i32.const 8)))
          (local.set $right (i16x8.mul (i16x8.shr_u (local.get $second) (i32.const 8)) (local.get $share)))
          (local.set $first
            (i8x16.add_sat_u (local.get $first) (v128.bitselect (local.get $left) (local.get $right) (local.get $low))))))
      (v128.store (local.get $to) (local.get $first))

      (local.set $us (i32x4.add (local.get $us) (local.get $uStep)))
      (local.set $vs (i32x4.add (local.get $vs) (local.get $vStep)))
      (br_if $next (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 16))) (local.get $end))))))
