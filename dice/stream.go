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

// nthBit is the index of a mask's n-th set bit, from 0. It goes a byte at a time, since most
// masks lie within one, and a processor cannot foresee the end of a loop of random length.
func nthBit(mask uint64, n int) int {
	at := bits.TrailingZeros64(mask)
	for mask >>= at & 63; n >= int(inByte[uint8(mask)].count); mask >>= 8 {
		n -= int(inByte[uint8(mask)].count)
		at += 8
	}
	return at + int(inByte[uint8(mask)].indexes[n])
}

// inByte is each byte's set bits.
var inByte = func() (all [256]struct {
	count   uint8
	indexes [8]uint8
}) {
	for b := range all {
		for rest := uint8(b); rest != 0; rest &= rest - 1 {
			all[b].indexes[all[b].count] = uint8(bits.TrailingZeros8(rest))
			all[b].count++
		}
	}
	return all
}()

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
