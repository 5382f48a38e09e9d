package commander_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"invader/internal/ai/staff"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/packs"
	"invader/rules/event"
)

func TestAPresetSpeaksInItsOwnWords(t *testing.T) {
	_, entries := run(t, "new commander=../presets/talker.toml"+galaxy, "set points 11",
		"set area chau-sara.2 player zergling", "card terran:attack")
	said := strings.Join(narrate.Aloud(entries), "\n")
	want := regexp.MustCompile(`Terran wants 100% of the conquest points on \w[\w ]*\. Terran goes for Chau Sara 2: ` +
		`(only 4 conquest points to go|%d and 4 conquest points), and your units look sleepy\.`)
	if !want.MatchString(said) {
		t.Errorf("want %s in\n%s", want, said)
	}
}

func TestAPhraseThatCannotBeSaidIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`phrases.your-bass = ["x"]`:       "your-base",
		`phrases.room = ["{count} more"]`: "cannot be filled in",
		`phrases.deny-win = ["{pionts}"]`: "or {count}",
		`phrases.guard = [" "]`:           "is empty",
	} {
		file := filepath.Join(t.TempDir(), "mine.toml")
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := packs.Load(game.Recipe{Commanders: []string{file}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "mine.toml:1") {
			t.Errorf("%s gives %v, want its line and %q", text, err, want)
		}
	}
}

func TestEachPresetHasManyReasonsAndNoJargon(t *testing.T) {
	jargon, reason := regexp.MustCompile(`step \d|\bmode\b|[{}]|%!`), regexp.MustCompile(`goes for [^:]*: ([^,.]*)`)
	for _, preset := range presets {
		r, reasons, all := load(t, preset), map[string]int{}, 0
		for seed := range uint64(6) {
			g := after(t, r, seed, 1)
			staff.Of(g).Hurry()
			narrator := narrate.New(g)
			g.Listen(narrator)
			do(t, g, &game.Autoplay{Cards: 24})
			for _, e := range narrator.Take() {
				if (e.Event == event.Planned || e.Event == event.Reasoned) && jargon.MatchString(e.Text) {
					t.Fatalf("%s says %q", preset, e.Text)
				}
				if found := reason.FindStringSubmatch(e.Text); found != nil {
					reasons[found[1]]++
					all++
				}
			}
		}
		for text, n := range reasons {
			if 4*n > all {
				t.Errorf("%s gives %q as %d of its %d reasons", preset, text, n, all)
			}
		}
		if len(reasons) < 10 {
			t.Errorf("%s gives only these reasons: %v", preset, reasons)
		}
	}
}
