;; Sums how each pixel's cover differs from its left neighbour's into shares from 0 to 256, and clears the differences.
(module
  (import "host" "memory" (memory 1))

  ;; $steps are 32-bit floats and $shares 16-bit numbers. A row has $pitch of each, which is a multiple of four.
  (func (export "sum") (param $steps i32) (param $shares i32) (param $pitch i32) (param $rows i32)
    (local $end i32) (local $four v128) (local $sum v128) (local $share v128) (local $zero v128)
    (loop $row
      (local.set $end (i32.add (local.get $steps) (i32.shl (local.get $pitch) (i32.const 2))))
      (local.set $sum (local.get $zero))
      (local.set $share (local.get $zero))
      (loop $next
        (if (v128.any_true (local.tee $four (v128.load (local.get $steps))))
          (then
            (v128.store (local.get $steps) (local.get $zero))
            (local.set $four
              (f32x4.add (local.get $four) (i8x16.shuffle 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 (local.get $zero) (local.get $four))))
            (local.set $four
              (f32x4.add (local.get $four) (i8x16.shuffle 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 (local.get $zero) (local.get $four))))
            (local.set $four (f32x4.add (local.get $four) (local.get $sum)))
            (local.set $sum (f32x4.splat (f32x4.extract_lane 3 (local.get $four))))
            (local.set $four
              (i32x4.trunc_sat_f32x4_s
                (f32x4.nearest (f32x4.mul (f32x4.pmin (f32x4.splat (f32.const 1)) (f32x4.abs (local.get $four))) (f32x4.splat (f32.const 256))))))
            (v128.store64_lane 0 (local.get $shares) (i16x8.narrow_i32x4_u (local.get $four) (local.get $four)))
            (local.set $share (i16x8.splat (i32x4.extract_lane 3 (local.get $four)))))
          (else (v128.store64_lane 0 (local.get $shares) (local.get $share))))
        (local.set $shares (i32.add (local.get $shares) (i32.const 8)))
        (br_if $next (i32.lt_u (local.tee $steps (i32.add (local.get $steps) (i32.const 16))) (local.get $end))))
      (br_if $row (i32.gt_s (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))) (i32.const 0))))))
