package games

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/rules"
	"invader/rules/event"
)

// everyTrackedGame is everyGame in the tracked seat, with no last round.
func everyTrackedGame(t *testing.T, games int, check func(*match)) {
	everyGame(t, games, func(m *match) {
		m.tracks = true
		if m.Rules.HasBoard() {
			check(m)
		}
	})
}

// ledger keeps the player's workers, figures and cards from what is told alone.
type ledger struct {
	workers, events int
	figures         map[board.Unit]int
	owned           rules.Cards
	*match
}

func (l *ledger) Hear(ev *event.Event) {
	kind := ev.Kind
	if kind == event.Operated && (ev.Result == event.Hit || ev.Result == event.Swept) {
		kind = event.Killed
	} else if ev.Side != board.Player {
		return
	}
	switch kind {
	case event.Hired:
		l.workers += int(ev.Total)
	case event.WorkersDied:
		l.workers -= int(ev.Total)
	case event.EventDrawn:
		l.events++
	case event.Studied:
		l.owned |= l.Table().Kit().Technologies[ev.Item].Cards
	case event.Built:
		l.figures[ev.Unit]++
	case event.UsedUp:
		l.figures[ev.Unit]--
	case event.Killed, event.Destroyed, event.Removed:
		for _, u := range ev.Units.Units() {
			l.figures[u]--
		}
	}
}

func (l *ledger) check() {
	t := l.Table()
	if err := l.Engine.Audit(); err != nil {
		l.fail("%v", err)
	}
	if l.events != int(t.Own.Events.Drawn) {
		l.fail("%d event cards were drawn, and %d are counted", l.events, t.Own.Events.Drawn)
	}
	if t.Worked() && (l.workers != t.Own.Workers.Total() || l.owned|t.Kit().Starting != t.Own.Piles.Owned) {
		l.fail("the player was told of %d workers and has %d, or has other cards", l.workers, t.Own.Workers.Total())
	}
	if !t.Battle.Open && t.Own.Piles.InPlay != 0 || t.Army.Sure != t.Areas {
		l.fail("cards are in play with no battle, or a list is in doubt")
	}
	for _, u := range t.Faction(board.Player).Units {
		inPlay := t.Listed(u)
		if t.Battle.Open && !t.Battle.AtHome() {
			inPlay += t.Battle.Players().Count(u)
		}
		if inPlay != l.figures[u] {
			l.fail("the player was told of %d %s, and has %d", l.figures[u], t.Units[u].ID, inPlay)
		}
	}
}

func TestNothingOfThePlayersComesOrGoesUntold(t *testing.T) {
	everyTrackedGame(t, 8, func(m *match) {
		l := &ledger{match: m, figures: map[board.Unit]int{}}
		m.Listen(l)
		m.run(m.Game, m.opening())
		for moves := 0; !m.Over(); moves++ {
			before, was := m.State(), *l
			was.figures = maps.Clone(l.figures)
			text := m.next()
			c, err := notation.ParseText(m.Game, text)
			if _, corrects := c.Move.(*notation.Set); corrects {
				continue
			}
			if err == nil {
				err = m.Apply(c)
			}
			if err != nil {
				m.checkRefusal(text, err, &before)
				*l = was
				continue
			}
			m.script = append(m.script, text)
			l.check()
			if moves > longestGame || m.Round > max(m.Rules.Clock.Size, m.LastRound) {
				m.fail("the clock does not end the game")
			}
		}
	})
}

func TestEveryStepOfATrackedGameIsNewsOrAChore(t *testing.T) {
	everyTrackedGame(t, 2, func(m *match) {
		narrator := narrate.New(m.Game)
		m.Listen(narrator)
		m.play(func(game.Command) {
			for _, e := range narrate.News(narrator.Take()) {
				m.checkWording(e.Text)
				orders := strings.HasPrefix(e.Text, "Put ") || strings.HasPrefix(e.Text, "Move ")
				if orders && e.Role != narrate.Detail {
					m.fail("this is no news: %s", e.Text)
				}
			}
			for _, line := range narrator.LookAtOwn() {
				m.checkWording(line)
			}
		})
	})
}

// Each game is played again as a person's is, in a file, with second thoughts that are then undone.
func TestATrackedGameSurvivesAtEveryStep(t *testing.T) {
	if testing.Short() {
		t.Skip("it writes a save for each rule set")
	}
	everyTrackedGame(t, 1, func(m *match) {
		m.play(func(game.Command) {})
		lines := m.script[:min(len(m.script), 60)]
		if cut := m.luck.Intn(3 * len(lines)); cut < len(lines) {
			lines = append(slices.Clone(lines[:cut+1]), "set seat reported", "autoplay 2")
		}
		s, path := &script.Session{}, filepath.Join(m.t.TempDir(), "game.save")
		m.script = nil
		for _, line := range lines {
			if _, err := s.Exec(line); err != nil && line != "autoplay 2" {
				m.fail("%s: %v", line, err)
			}
			m.script, m.Game = append(m.script, line), s.History.Game
			m.checkRecord()
			m.checkShow()
			m.checkSecondThoughts(s)
		}
		if err := s.History.Keep(path); err != nil {
			m.fail("%v", err)
		}
		again := must(history.Read(path))
		if again.Notice != "" || again.Game.State() != m.State() {
			m.fail("the save opens elsewhere: %s", again.Notice)
		}
		exported, err := again.Export()
		if err != nil || slices.ContainsFunc(exported, func(line string) bool { return strings.HasPrefix(line, "#") }) {
			m.fail("the export is not a plain replay (%v):\n%s", err, strings.Join(exported, "\n"))
		}
		_ = s.Close()
	})
}

func (m *match) checkSecondThoughts(s *script.Session) {
	stood := m.State()
	thoughts := [][2]string{{"undo", "redo"}, {"reroll", "undo"}, {"slip set points 1", "undo"}}
	if asked, err := s.History.Asked(); err == nil && asked != nil {
		n := m.luck.Intn(len(asked))
		answer := fmt.Sprint(asked[n].Answer)
		if !asked[n].IsRoll() {
			answer = asked[n].Name(m.Table())
		}
		thoughts = append(thoughts, [2]string{fmt.Sprint("override ", n+1, " ", answer), "undo"})
	}
	for _, thought := range thoughts {
		entries, err := s.Exec(thought[0])
		if err == nil {
			for _, e := range entries {
				m.checkWording(e.Text)
			}
			err = m.Engine.Check()
			if err == nil {
				_, err = s.Exec(thought[1])
			}
		} else if !strings.HasPrefix(thought[0], "override") {
			err = nil // there may be nothing to take back
		}
		if err != nil || s.History.Game.State() != stood {
			m.fail("`%s` and `%s` lead elsewhere: %v", thought[0], thought[1], err)
		}
	}
}
