package packs

import "testing"

func BenchmarkLoad(b *testing.B) {
	for _, pack := range BuiltIn() {
		b.Run(pack, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				mustLoad(b, pack)
			}
		})
	}
}
