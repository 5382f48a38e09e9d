package packs

import "invader/internal/tomlfile"

type headquartersFile struct {
	tomlfile.At
}

func (c *compiler) compileHeadquarters() {}
