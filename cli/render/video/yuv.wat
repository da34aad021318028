;; RGBA to BT.709 in limited range, with one colour for each 2 × 2 pixels.
;; Pixels are taken four at a time, so up to 8 bytes past the input are read, and 2 past each plane are written.
(module
  (import "host" "memory" (memory 1))

  ;; Weights are in 32,768ths, for the lanes (red, blue) and (green, alpha).
  (func (export "luma") (param $from i32) (param $end i32) (param $y i32)
    (local $pixels v128) (local $sum v128)
    (local $low v128) (local $redBlue v128) (local $green v128) (local $black v128)
    (local.set $low (v128.const i32x4 0xff00ff 0xff00ff 0xff00ff 0xff00ff))
    (local.set $redBlue (v128.const i16x8 5983 2032 5983 2032 5983 2032 5983 2032))
    (local.set $green (v128.const i16x8 20127 0 20127 0 20127 0 20127 0))
    ;; 16, and a half for rounding.
    (local.set $black (i32x4.splat (i32.const 0x84000)))
    (loop $next
      (local.set $pixels (v128.load (local.get $from)))
      (local.set $sum
        (i32x4.shr_u
          (i32x4.add
            (i32x4.add
              (i32x4.dot_i16x8_s (v128.and (local.get $pixels) (local.get $low)) (local.get $redBlue))
              (i32x4.dot_i16x8_s (i16x8.shr_u (local.get $pixels) (i32.const 8)) (local.get $green)))
            (local.get $black))
          (i32.const 15)))
      (local.set $sum (i16x8.narrow_i32x4_s (local.get $sum) (local.get $sum)))
      (v128.store32_lane 0 (local.get $y) (i8x16.narrow_i16x8_u (local.get $sum) (local.get $sum)))
      (local.set $y (i32.add (local.get $y) (i32.const 4)))
      (br_if $next (i32.lt_u (local.tee $from (i32.add (local.get $from) (i32.const 16))) (local.get $end)))))

  ;; Takes the row from $from to $end, and the one that follows it. Weights are in 65,536ths.
  (func (export "chroma") (param $from i32) (param $end i32) (param $u i32) (param $v i32)
    (local $stride i32) (local $upper v128) (local $lower v128) (local $redBlue v128) (local $green v128)
    (local $blueness v128) (local $redness v128) (local $sum v128) (local $low v128) (local $grey v128)
    (local $uRedBlue v128) (local $uGreen v128) (local $vRedBlue v128) (local $vGreen v128)
    (local.set $stride (i32.sub (local.get $end) (local.get $from)))
    (local.set $low (v128.const i32x4 0xff00ff 0xff00ff 0xff00ff 0xff00ff))
    (local.set $uRedBlue (v128.const i16x8 -6596 28784 -6596 28784 -6596 28784 -6596 28784))
    (local.set $uGreen (v128.const i16x8 -22188 0 -22188 0 -22188 0 -22188 0))
    (local.set $vRedBlue (v128.const i16x8 28784 -2639 28784 -2639 28784 -2639 28784 -2639))
    (local.set $vGreen (v128.const i16x8 -26145 0 -26145 0 -26145 0 -26145 0))
    ;; 128, and a half for rounding, for the sum of four pixels.
    (local.set $grey (i32x4.splat (i32.const 0x2020000)))
    (loop $next
      (local.set $upper (v128.load (local.get $from)))
      (local.set $lower (v128.load (i32.add (local.get $from) (local.get $stride))))
      (local.set $redBlue
        (i16x8.add (v128.and (local.get $upper) (local.get $low)) (v128.and (local.get $lower) (local.get $low))))
      (local.set $green
        (i16x8.add (i16x8.shr_u (local.get $upper) (i32.const 8)) (i16x8.shr_u (local.get $lower) (i32.const 8))))
      (local.set $blueness
        (i32x4.add
          (i32x4.dot_i16x8_s (local.get $redBlue) (local.get $uRedBlue))
          (i32x4.dot_i16x8_s (local.get $green) (local.get $uGreen))))
      (local.set $redness
        (i32x4.add
          (i32x4.dot_i16x8_s (local.get $redBlue) (local.get $vRedBlue))
          (i32x4.dot_i16x8_s (local.get $green) (local.get $vGreen))))
      ;; The even columns plus the odd ones, as two U and two V.
      (local.set $sum
        (i32x4.add
          (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $blueness) (local.get $redness))
          (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $blueness) (local.get $redness))))
      (local.set $sum (i32x4.shr_u (i32x4.add (local.get $sum) (local.get $grey)) (i32.const 18)))
      (local.set $sum (i16x8.narrow_i32x4_s (local.get $sum) (local.get $sum)))
      (local.set $sum (i8x16.narrow_i16x8_u (local.get $sum) (local.get $sum)))
      (v128.store16_lane 0 (local.get $u) (local.get $sum))
      (v128.store16_lane 1 (local.get $v) (local.get $sum))
      (local.set $u (i32.add (local.get $u) (i32.const 2)))
      (local.set $v (i32.add (local.get $v) (i32.const 2)))
      (br_if $next (i32.lt_u (local.tee $from (i32.add (local.get $from) (i32.const 16))) (local.get $end))))))
