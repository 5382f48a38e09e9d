package history

import (
	"reflect"
	"slices"
	"sync"

	"invader/internal/game"
	"invader/internal/save"
	"invader/packs"
)

// compiled is the rules of the saves that were last read. A folder of hundreds of saves has only a few sets.
var compiled struct {
	sync.Mutex
	sets []ruleSet // the newest first
}

const maxCompiled = 16

// ruleSet is what a save says of its rules, and what that compiles to.
type ruleSet struct {
	recipe game.Recipe
	files  []game.File
	rules  *game.Rules
}

// rulesOf compiles a save's own copy of the rules.
func rulesOf(header save.Header) (*game.Rules, error) {
	compiled.Lock()
	defer compiled.Unlock()
	for _, set := range compiled.sets {
		if slices.Equal(set.files, header.Files) && reflect.DeepEqual(set.recipe, header.Recipe) {
			return set.rules, nil
		}
	}
	r, err := packs.Compile(header.Recipe, header.Files)
	if err == nil {
		kept := compiled.sets[:min(len(compiled.sets), maxCompiled-1)]
		compiled.sets = slices.Insert(kept, 0, ruleSet{header.Recipe, header.Files, r})
	}
	return r, err
}
