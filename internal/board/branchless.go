package board

// These take no branch. In a hot loop, a branch that the dice decide costs more than the arithmetic does.

// OneIf is 1 if something is so, and otherwise 0.
func OneIf[N ~uint8 | ~int32 | ~int](so bool) (n N) {
	if so {
		n = 1
	}
	return n
}

// Lesser is min, of numbers whose difference fits. The compiler's own branches where the result is used as an index.
func Lesser[N ~int64](a, b N) N { return b + belowZero(a-b) }

// Greater is max, likewise.
func Greater[N ~int64](a, b N) N { return a - belowZero(a-b) }

// belowZero is a negative number itself, and otherwise 0.
func belowZero[N ~int64](n N) N { return n & (n >> 63) }
