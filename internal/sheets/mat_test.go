package sheets

import (
	"strings"
	"testing"

	"invader/packs"
)

func TestABoardHasEveryAreaAndLink(t *testing.T) {
	for _, pack := range []string{"keep", "wildfire"} {
		book := load(t, pack, "[guide]\nfair-play = \"Do <b>not</b> peek.\"\n")
		ends := 0
		for _, near := range book.Program.Map.Links {
			ends += near.Len()
		}
		mat, _, _ := strings.Cut(pageOf(t, book), "</section>")
		spaces, lines := strings.Count(mat, "<rect "), strings.Count(mat, "<path ")
		if spaces != len(book.Program.Map.Areas) || 2*lines != ends || !strings.Contains(mat, "Do &lt;b&gt;not") {
			t.Errorf("%s has %d spaces and %d lines, or no guide, in:\n%s", pack, spaces, lines, mat)
		}
	}
	if strings.Contains(pageOf(t, load(t, packs.Default, "")), "<svg") {
		t.Error("a pack with no map has a board")
	}
}
