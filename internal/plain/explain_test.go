package plain

import (
	"strings"
	"testing"
)

func TestAFirstGameIsTaughtAndTakesTheSameAnswers(t *testing.T) {
	ownFolder(t)
	first := talk(t, "", opening+"\nglossary besieged\nglossary besiege\n")
	inOrder(t, first, "How this works.", "Lay out", "Path: A way onto", "Your order 1 of 4", "Your order 2 of 4",
		"Besieged: Said of", "did you mean besieged?")
	second := talk(t, "", opening+"\nlessons again\n")
	before, after, _ := strings.Cut(second, "I explain each thing afresh.")
	if strings.Contains(before, "How this works") || strings.Contains(before, "Path:") {
		t.Errorf("a second game is taught too:\n%s", before)
	}
	inOrder(t, before, "Lay out", "Your order 2 of 4")
	inOrder(t, after, "Order: One thing")
	if off := talk(t, "", "lessons again\nlessons off\n"+opening); strings.Contains(off, "Path:") {
		t.Errorf("lessons go on when they are off:\n%s", off)
	}
}
