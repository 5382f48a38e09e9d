package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/golden"
	"invader/internal/narrate"
	"invader/internal/script"
)

// A change to a rule, a table or the wording shows as a diff of these simulated games.
func TestTranscripts(t *testing.T) {
	for seed, race := range []string{"terran", "zerg", "protoss"} {
		opening := fmt.Sprintf("new player=%s seed=%d seat=tracked", race, seed+1)
		golden.File(t, "transcripts/"+race+".txt", transcript(t, opening))
		golden.File(t, "transcripts/"+race+"-brood-war.txt", transcript(t, opening+" with=brood-war"))
	}
}

// transcript is a whole game of the simulated player's, a card at a time, and its last position.
func transcript(t *testing.T, opening string) string {
	var session script.Session
	var out strings.Builder
	do := func(line string) {
		entries, err := session.Exec(line)
		if err != nil {
			t.Fatalf("%s\n%s: %v", &out, line, err)
		}
		fmt.Fprintf(&out, "\n> %s\n", line)
		for _, paragraph := range narrate.Aloud(entries) {
			fmt.Fprintln(&out, strings.ReplaceAll(ansi.Wordwrap(paragraph, 96, ""), "\n", "\n    "))
		}
	}
	out.WriteString("A simulated game.\n")
	for do(opening); !session.History.Game.Over(); {
		if g := session.History.Game; g.Round > g.Rules.Clock.Size {
			t.Fatalf("`%s` goes on to round %d", opening, g.Round)
		}
		do("autoplay 1")
	}
	do("look")
	return out.String()
}
