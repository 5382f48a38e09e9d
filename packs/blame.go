package packs

import (
	"slices"

	"invader/internal/game"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

// blame moves the problems that a change causes in other lines to the line of that change.
// The suspects are the watched files, which are the user's overlays.
func blame(checker *tomlfile.Checker, files []game.File, docs []*tomlfile.Doc) {
	const mostTries, mostBytes = 400, 16 << 20 // as each try compiles every file
	size := 1
	var others []string
	for _, file := range files {
		size += len(file.Text)
		others = append(others, file.Name)
	}
	recheck := func() textfile.Problems {
		again := &tomlfile.Checker{Main: checker.Main, Without: checker.Without, Exact: checker.Exact}
		compile(again, docs)
		return again.Problems
	}
	for _, doc := range slices.Backward(docs) {
		if slices.Contains(checker.Watched, doc.Name) {
			others = without(others, []string{doc.Name})
			checker.Blame(doc, others, min(mostTries, mostBytes/size)/len(checker.Watched), recheck, advise)
		}
	}
	checker.Gather(advise)
}

// advise is the fix for a key that many lines do not suit.
func advise(key at) string {
	keys := key.Path()
	switch last := keys[len(keys)-1]; {
	case last == "combat-dice":
		return "write every combat and support table for these dice, each with replace = true, or keep the old dice"
	case last == "research-dice":
		return "write each research table for these dice, with replace = true, or keep the old dice"
	case keys[0] == "deck" && len(keys) == 2:
		return "write cards that suit it, with replace = true under [deck.cards], or keep the old number"
	}
	return "change or drop those too, or undo this change"
}
