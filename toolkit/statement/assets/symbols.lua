-- The signs of mathematics that people type as characters, with the TeX that all judges know.

local M = {}

for character, name in ([[
    α alpha β beta γ gamma δ delta ϵ epsilon ε varepsilon ζ zeta η eta θ theta ϑ vartheta ι iota
    κ kappa λ lambda μ mu ν nu ξ xi π pi ρ rho σ sigma ς varsigma τ tau υ upsilon ϕ phi φ varphi
    χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda Ξ Xi Π Pi Σ Sigma Υ Upsilon Φ Phi Ψ Psi
    Ω Omega ∞ infty ℓ ell ∂ partial ∇ nabla ∀ forall ∃ exists ∄ nexists ∅ emptyset ¬ neg ⊤ top
    ⊥ bot ∠ angle △ triangle □ square ■ blacksquare ▲ blacktriangle ★ bigstar ◊ lozenge
    ✓ checkmark ♣ clubsuit ♢ diamondsuit ♡ heartsuit ♠ spadesuit ℵ aleph √ surd ⋮ vdots ‖ Vert
    ▽ triangledown ▼ blacktriangledown ♯ sharp ♭ flat ℕ mathbb{N} ℤ mathbb{Z} ℚ mathbb{Q}
    ℝ mathbb{R} ℂ mathbb{C} ∑ sum ∏ prod ⋃ bigcup ⋂ bigcap ⋁ bigvee ⋀ bigwedge ⨁ bigoplus ∫ int
    ∗ ast × times ⋅ cdot · cdot ÷ div ± pm ∓ mp ⊕ oplus ⊖ ominus ⊗ otimes ⊙ odot ∪ cup ∩ cap
    ∖ setminus ∧ land ∨ lor ⊻ veebar ∘ circ ∙ bullet ⋆ star ⋄ diamond ◯ bigcirc ⊠ boxtimes
    ≤ le ≥ ge ⩽ leqslant ⩾ geqslant ≦ leqq ≧ geqq ≠ ne ≰ nleq ≱ ngeq ≪ ll ≫ gg ≡ equiv ≈ approx
    ∼ sim ≃ simeq ≅ cong ∝ propto ≺ prec ≻ succ ⪯ preceq ⪰ succeq ∈ in ∉ notin ∋ ni ⊂ subset
    ⊃ supset ⊆ subseteq ⊇ supseteq ⊊ subsetneq ⊋ supsetneq ⊈ nsubseteq ∣ mid ∤ nmid ∥ parallel
    ⊢ vdash ∴ therefore ∵ because → to ← gets ↑ uparrow ↓ downarrow ↔ leftrightarrow
    ↕ updownarrow ⇒ Rightarrow ⇐ Leftarrow ⇔ Leftrightarrow ⇑ Uparrow ⇓ Downarrow ↗ nearrow
    ↘ searrow ↙ swarrow ↖ nwarrow ↦ mapsto ⟶ longrightarrow ⟵ longleftarrow ⟹ Longrightarrow
    ⟺ Longleftrightarrow ↩ hookleftarrow ↪ hookrightarrow ↺ circlearrowleft ↻ circlearrowright
    ◀ blacktriangleleft ▶ blacktriangleright ⌊ lfloor ⌋ rfloor ⌈ lceil ⌉ rceil ⟨ langle ⟩ rangle
    … ldots ⋯ cdots ⋱ ddots
]]):gmatch("([^ \n]+) ([^ \n]+)") do
    M[character] = "\\" .. name
end

M["−"], M["°"], M["′"], M["\u{A0}"] = "-", "{}^\\circ", "'", "\\ "

return M
