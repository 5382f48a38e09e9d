// Package recap looks back on a game: the score by round, the turning point, and the best battle or turn.
// It reads what each step told and how each round ended, and plays nothing again.
package recap

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/event"
)

// Recap is a game in brief.
type Recap struct {
	Chart      Chart
	Notes      []Note
	Autoplayed bool // the simulated player took part
}

// Note is a few sentences under a label.
type Note struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Chart is the score at the end of each round. It has no bars if the pack keeps no score.
type Chart struct {
	Title string `json:"title"`
	Bars  []Bar  `json:"bars"`
	Goal  int    `json:"goal"` // 0 for none
}

// Bar is one round's score.
type Bar struct {
	Round   int  `json:"round"`
	Value   int  `json:"value"`
	Turning bool `json:"turning"`
}

// review is a game's rounds, as they are read.
type review struct {
	narrate.Voice
	rounds  []round // the first is the set-up
	battles []battle
}

// round is what was told in one, and how it ended.
type round struct {
	history.Mark
	told []narrate.Entry
}

// Of looks back on a game, whether it is over or not.
func Of(past *history.Past) Recap {
	var recap Recap
	r, open := &review{Voice: narrate.VoiceOf(past.Game)}, round{}
	for step := range past.Steps {
		recap.Autoplayed = recap.Autoplayed || strings.HasPrefix(step.Typed, "autoplay")
		// An old save has a mark for only the last of the rounds that a step ended.
		mark := len(step.Marks) - count(step.Entries, func(e narrate.Entry) bool { return e.Event == event.RoundBegan })
		for _, e := range step.Entries {
			if e.Event != event.RoundBegan {
				open.told = append(open.told, e)
				r.follow(e, open.Round)
				continue
			}
			if mark >= 0 {
				open.Mark = step.Marks[mark]
				r.close(open)
			}
			open = round{Mark: history.Mark{Round: open.Round + 1}}
			mark++
		}
	}
	open.Mark = history.MarkOf(past.Game, past.Game.Round)
	r.close(open)

	turning, turned := r.turningPoint()
	recap.Chart = r.chart(turning)
	recap.Notes = slices.DeleteFunc([]Note{turned, r.highlight(turning)}, func(n Note) bool { return n.Text == "" })
	return recap
}

func count(entries []narrate.Entry, holds func(narrate.Entry) bool) (n int) {
	for _, e := range entries {
		if holds(e) {
			n++
		}
	}
	return n
}

// close adds a round, in place of any that a correction has gone back over.
func (r *review) close(ended round) {
	r.rounds = append(slices.DeleteFunc(r.rounds, func(old round) bool { return old.Round >= ended.Round }), ended)
}

func (r *review) hasStanding() bool { return r.Program.Standing != nil }

// goesByPoints tells whether points are the best measure, as they are wherever they decide the game.
func (r *review) goesByPoints() bool { return r.HasBoard() && (r.Target > 0 || !r.hasStanding()) }

func (r *review) chart(turning int) Chart {
	c, value := Chart{Title: "Your standing"}, standing
	switch {
	case r.goesByPoints():
		c.Title, c.Goal, value = r.Say("{Points}"), r.Target, score
	case !r.hasStanding():
		return Chart{}
	}
	for _, ended := range r.rounds {
		if ended.Round > 0 {
			c.Bars = append(c.Bars, Bar{ended.Round, value(ended), ended.Round == turning})
		}
	}
	return c
}

// Within is the chart with at most so many bars. Each is then the last of a run of rounds, or the turning point.
func (c Chart) Within(most int) Chart {
	all, run := c.Bars, (len(c.Bars)+most-1)/most
	c.Bars = nil
	for bars := range slices.Chunk(all, max(1, run)) {
		at := slices.IndexFunc(bars, func(b Bar) bool { return b.Turning })
		if at < 0 || bars[len(bars)-1] == all[len(all)-1] {
			at = len(bars) - 1
		}
		c.Bars = append(c.Bars, bars[at])
	}
	return c
}

// Range is the least and the most that the chart must show.
func (c Chart) Range() (low, high int) {
	high = math.MinInt
	if c.Goal > 0 || c.Bars == nil {
		high = c.Goal
	}
	for _, b := range c.Bars {
		low, high = min(low, b.Value), max(high, b.Value)
	}
	if low < 0 { // the lowest bar is to be seen too
		low -= 1 + (high-low)/8
	}
	return low, max(high, low+1)
}

// Aloud is the chart as a sentence, or "".
func (c Chart) Aloud() string {
	const mostToHear = 12
	if c.Bars == nil {
		return ""
	}
	if len(c.Bars) > 1 && len(c.Bars) <= mostToHear && c.Bars[len(c.Bars)-1].Round == len(c.Bars) {
		values := names.Each(slices.Values(c.Bars), func(b Bar) string { return fmt.Sprint(b.Value) })
		return c.Title + ", round by round: " + names.And(values) + "."
	}
	say := func(b Bar) string { return fmt.Sprint(b.Value, " in round ", b.Round) }
	return c.Title + ": " + names.And(names.Each(slices.Values(c.Within(mostToHear/2).Bars), say)) + "."
}

// Aloud is the recap as lines to be read out.
func (r Recap) Aloud() (lines []string) {
	if chart := r.Chart.Aloud(); chart != "" {
		lines = append(lines, chart)
	}
	for _, n := range r.Notes {
		lines = append(lines, n.Label+": "+n.Text)
	}
	return lines
}
