package games

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"invader/dice"
	"invader/internal/game"
	"invader/internal/golden"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/packs"
	"invader/rules/event"
)

// peacekeeper hears whether an invader ever moves on its ally.
type peacekeeper struct{ *match }

func (p peacekeeper) Hear(ev *event.Event) {
	if a, ok := ev.To.Area(); ok && ev.Side.Invades() && (ev.Kind == event.Sent || ev.Kind == event.Built) &&
		p.Allied(ev.Side).Has(a) {
		p.fail("%s moves on its ally in %s", p.Table().SideID(ev.Side), p.Table().AreaID(a))
	}
}

// Every match also checks that the game ends, and that a refused command changes nothing.
func TestFiguresAndLimitsHold(t *testing.T) {
	everyGame(t, 400, func(m *match) {
		m.Listen(peacekeeper{m})
		m.play(func(game.Command) {
			if err := m.Engine.Audit(); err != nil {
				m.fail("%v", err)
			}
		})
	})
}

func TestEveryEventIsWorded(t *testing.T) {
	everyGame(t, 24, func(m *match) { m.play(m.narrated()) })
}

func TestEveryRuleIsWorded(t *testing.T) {
	for _, r := range ruleSets() {
		m := newMatch(t, r, 0)
		for rule := event.NoRule + 1; rule < event.RuleCount; rule++ {
			m.checkWording(narrate.VoiceOf(m.Game).Rule(rule))
		}
	}
}

// narrated has a narrator listen, and gives a check of what it says after each command.
func (m *match) narrated() func(game.Command) {
	narrator := narrate.New(m.Game)
	m.Listen(narrator)
	m.Recording = true
	return func(c game.Command) {
		entries := narrator.Take()
		if set, ok := c.Move.(*notation.Set); ok {
			entries = append(entries, narrator.Noted(set.Fact))
		}
		if len(entries) == 0 {
			m.fail("the last command said nothing")
		}
		for _, e := range entries {
			for _, text := range append(e.Why, e.Text) {
				m.checkWording(text)
			}
		}
		for _, asked := range m.Asked {
			m.checkWording(narrator.Asked(asked))
		}
	}
}

// A second game, on other luck and with nobody listening, follows the first one's exact commands.
// The simulated player's own whims are not stated, so for those it is lent the first one's luck.
func TestExactCommandsNeedNoSeed(t *testing.T) {
	everyGame(t, 20, func(m *match) {
		m.Recording = true
		m.Listen(peacekeeper{m})
		follower := game.New(m.Rules)
		m.play(func(c game.Command) {
			if _, whims := c.Move.(*game.Autoplay); !whims {
				follower.Luck = dice.Luck{}
			}
			m.run(follower, notation.Spell(m.Game, m.Exact(c)))
			if follower.Luck = m.Luck; *follower.Position != *m.Position {
				m.fail("`%s` leads somewhere else", notation.Spell(m.Game, m.Exact(c)))
			}
		})
	})
}

func TestCommandsReadBackAsWritten(t *testing.T) {
	everyGame(t, 20, func(m *match) {
		follower := game.New(m.Rules)
		m.play(func(c game.Command) {
			text := notation.Spell(m.Game, c)
			if again := notation.Spell(follower, m.run(follower, text)); again != text ||
				follower.State() != m.State() {
				m.fail("`%s` reads back as another command, `%s`", text, again)
			}
		})
	})
}

func TestRecordsRestoreTheState(t *testing.T) {
	everyGame(t, 8, func(m *match) {
		m.play(func(game.Command) {
			if m.oneIn(4) {
				m.checkRecord()
			}
		})
	})
}

// Whatever `set` accepts, the game can go on from, be told, be saved and be shown.
func TestCorrectionsKeepTheGameWhole(t *testing.T) {
	everyGame(t, 8, func(m *match) {
		m.meddles = true
		told := m.narrated()
		m.play(func(c game.Command) {
			told(c)
			if err := m.Engine.Check(); err != nil {
				m.fail("%v", err)
			}
			if m.oneIn(16) {
				m.checkRecord()
			}
			if m.oneIn(32) && !m.Battle.Open {
				m.checkShow()
			}
		})
	})
}

func (m *match) checkRecord() {
	var record notation.Record
	restored := game.New(m.Rules)
	restored.Setup = m.Setup
	text := must(json.Marshal(must(notation.RecordOf(m.Game))))
	err := json.Unmarshal(text, &record)
	if err == nil {
		err = notation.Restore(restored, &record)
	}
	if err != nil || restored.State() != m.State() {
		m.fail("the record restores another state (%v):\n%s", err,
			udiff.Unified("played", "restored", dump(new(m.State())), dump(new(restored.State()))))
	}
}

// dump spells a state with one field on each line.
func dump(s *game.State) string {
	return regexp.MustCompile(` (\w+:)`).ReplaceAllString(fmt.Sprintf("%+v\n", *s), "\n$1")
}

// exactly plays a match, and gives it as commands with all their luck stated.
func (m *match) exactly() (lines []string) {
	m.Recording = true
	m.play(func(c game.Command) { lines = append(lines, notation.Spell(m.Game, m.Exact(c))) })
	return lines
}

func TestOneSeedIsOneGame(t *testing.T) {
	everyGame(t, 5, func(m *match) {
		twin := newMatch(m.t, m.Rules, int(m.luck))
		if !slices.Equal(m.exactly(), twin.exactly()) {
			m.fail("the same commands gave another game")
		}
	})
}

// The digest is the same on every machine. It changes with the rules and the pack's tables.
func TestSeedsArePinned(t *testing.T) {
	r, digest := must(packs.Load(game.Recipe{With: []string{"brood-war"}})), sha256.New()
	for seed := range 100 {
		fmt.Fprintln(digest, newMatch(t, r, seed).exactly())
	}
	golden.File(t, "testdata/digest.txt", fmt.Sprintf("%x\n", digest.Sum(nil)))
}

// word takes a list of roles as one, since a role may be spelt like a unit.
var word = regexp.MustCompile(`roles = .*|[\w-]+`)

// idsOf is a rule set's factions and units or, with no board, all that it names.
func idsOf(r *game.Rules) (ids []string) {
	for _, f := range r.Factions {
		ids = append(append(ids, f.ID), r.UnitIDs(f.Units)...)
	}
	if r.HasBoard() {
		return ids
	}
	ids = slices.Clone(r.Program.Map.Areas)
	for _, kind := range r.Program.Kinds {
		ids = append(append(ids, kind.Name), kind.Members...)
	}
	for _, c := range r.Program.Counters {
		if c.ID != "actions" { // which is also a key of the format
			ids = append(ids, c.ID)
		}
	}
	for _, a := range r.Program.Actions {
		if a.ID != "move" { // which is also an effect
			ids = append(ids, a.ID)
		}
	}
	return ids
}

// renamed is a rule set in which those have new ids, in the reverse alphabetical order.
func renamed(r *game.Rules) *game.Rules {
	ids := slices.Sorted(slices.Values(idsOf(r)))
	files := slices.Clone(r.Files)
	for i := range files {
		if !strings.HasPrefix(files[i].Name, r.Pack) {
			continue // these serve every pack, and name nothing in any
		}
		files[i].Text = word.ReplaceAllStringFunc(files[i].Text, func(w string) string {
			if place, ok := slices.BinarySearch(ids, w); ok {
				return fmt.Sprint("x", 999-place)
			}
			return w
		})
	}
	return must(packs.Compile(r.Recipe, files))
}

func TestNamesChangeNothing(t *testing.T) {
	for i, r := range ruleSets() {
		if leftOut(t, i) {
			continue
		}
		other := renamed(r)
		if slices.ContainsFunc(idsOf(other), func(id string) bool { return slices.Contains(idsOf(r), id) }) {
			t.Fatalf("%v was not renamed", r.Recipe)
		}
		for seed := range share(r, 8) {
			var states []game.State
			m, twin := newMatch(t, r, seed), newMatch(t, other, seed)
			m.play(func(game.Command) { states = append(states, m.State()) })
			twin.play(func(game.Command) {
				if i := len(twin.script) - 1; i >= len(states) || twin.State() != states[i] {
					twin.fail("with new names, %v plays another game", r.Recipe)
				}
			})
		}
	}
}
