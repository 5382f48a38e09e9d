package dice

import "math/bits"

// Stream is a SplitMix64 sequence. Its whole state is one number, so a game's
// luck copies and saves with its position, and is the same on every machine.
type Stream uint64

const golden = 0x9e3779b97f4a7c15

// Fork gives the independent stream that key names, and leaves s alone.
func (s Stream) Fork(key uint64) Stream {
	return Stream(mix(uint64(s) + mix(key+golden)))
}

// Next gives 64 random bits.
func (s *Stream) Next() uint64 {
	*s += golden
	return mix(uint64(*s))
}

// Intn gives a number from 0 to n-1.
func (s *Stream) Intn(n int) int {
	high, _ := bits.Mul64(s.Next(), uint64(n))
	return int(high)
}

// Bit picks one of the set bits of a mask that has any, and gives its index.
func (s *Stream) Bit(mask uint64) int {
	return nthBit(mask, s.Intn(bits.OnesCount64(mask)))
}

func nthBit(mask uint64, n int) int {
	for range n {
		mask &= mask - 1
	}
	return bits.TrailingZeros64(mask)
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
