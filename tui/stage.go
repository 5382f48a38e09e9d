package tui

import (
	"cmp"

	"invader/internal/board"
	"invader/internal/dialogue"
)

var logo = []string{
	"▀█▀ █▄ █ █ █ ▄▀▄ █▀▄ █▀▀ █▀▄",
	" █  █ ▀█ █ █ █▀█ █ █ █▀  █▀▄",
	"▀▀▀ ▀  ▀  ▀  ▀ ▀ ▀▀  ▀▀▀ ▀ ▀",
}

// titled is the stage for the screens before a game.
func (a *app) titled(w, h int, panel panel) []string {
	inner := min(w-8, 72)
	lines := block(nil, 0, 1+(h-minHeight+1)/4)
	for _, line := range logo {
		lines = append(lines, a.look.key.Render(line))
	}
	lines[len(lines)-2] += a.look.dim.Render("  You play the board. It plays the rest.")
	lines = append(lines, "")
	return indent(repeat(" ", (w-inner)/2), append(lines, panel(inner, h-len(lines))...))
}

// panel draws at most h lines of at most w cells, for a stage to set in the window.
type panel func(w, h int) []string

// stage sets a prompt's panel against its backdrop.
func (a *app) stage(p dialogue.Prompt, w, h int, panel panel) []string {
	switch {
	case p.Backdrop == dialogue.Start:
		return a.titled(w, h, panel)
	case p.Backdrop == dialogue.Alone:
		return a.alone(p.Banner, w, h, panel)
	case p.Galaxy == nil && a.talk.Fight != nil:
		return a.around(a.field(p), w, h, panel)
	}
	return a.besideBoard(p, a.sceneOf(p), w, h, panel)
}

func (a *app) sceneOf(p dialogue.Prompt) *scene {
	if p.Galaxy != nil {
		return a.look.scene(p.Galaxy)
	}
	if p.Preview != nil {
		return a.previewed(p)
	}
	return a.scene()
}

// besideBoard is the stage with the game's board, or during set-up with the galaxy so far.
func (a *app) besideBoard(p dialogue.Prompt, s *scene, w, h int, panel panel) []string {
	const shortList = 5
	switch {
	case onTheMap(p):
		s.pointAt(p)
		return a.mapped(s, w, h, panel)
	case s.ledger.Map != nil && len(p.Options) <= shortList && a.talk.Grid.Rows <= shortList:
		return a.mapped(s, w, h, panel)
	case p.Galaxy == nil:
		return a.layout(s, w, h, panel)
	}
	left, right := split(w)
	banner := s.banner(s.at.Name, "You play "+s.at.Faction(board.Player).Title, w)
	return append([]string{banner}, beside(s.board(left, h-1), left+1, panel(right, h-1))...)
}

// alone is the stage for a panel that has the window to itself.
func (a *app) alone(banner string, w, h int, panel panel) []string {
	inner := min(w-4, 110)
	if banner == "" && a.talk.Game != nil {
		banner = a.talk.Voice.Name
	}
	banner = cmp.Or(banner, "invader")
	return append([]string{a.look.banner(banner, "", w)}, indent(repeat(" ", (w-inner)/2), panel(inner, h-1))...)
}
