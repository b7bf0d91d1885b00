#include "toolkit/statement/document/symbols.h"

#include <glib.h>

/* Each entry is "TeX=text", or a name alone where it is its own text, as \log is. Of two entries
 * with one text, the first is how that character is written in TeX. */
static const struct {
    AtomClass atom;
    bool is_italic, takes_limits;
    const char *entries;
} families[] = {
    {ATOM_ORDINARY, true, false,
     "\\alpha=α \\beta=β \\gamma=γ \\delta=δ \\epsilon=ϵ \\varepsilon=ε \\zeta=ζ \\eta=η "
     "\\theta=θ \\vartheta=ϑ \\iota=ι \\kappa=κ \\lambda=λ \\mu=μ \\nu=ν \\xi=ξ \\pi=π \\varpi=ϖ "
     "\\rho=ρ \\varrho=ϱ \\sigma=σ \\varsigma=ς \\tau=τ \\upsilon=υ \\phi=ϕ \\varphi=φ \\chi=χ "
     "\\psi=ψ \\omega=ω \\imath=ı \\jmath=ȷ \\varkappa=ϰ"},
    {ATOM_ORDINARY, false, false,
     "\\Gamma=Γ \\Delta=Δ \\Theta=Θ \\Lambda=Λ \\Xi=Ξ \\Pi=Π \\Sigma=Σ \\Upsilon=Υ \\Phi=Φ "
     "\\Psi=Ψ \\Omega=Ω \\infty=∞ \\ell=ℓ \\partial=∂ \\nabla=∇ \\forall=∀ \\exists=∃ "
     "\\nexists=∄ \\emptyset=∅ \\varnothing=∅ \\neg=¬ \\lnot=¬ \\top=⊤ \\bot=⊥ \\angle=∠ "
     "\\triangle=△ \\square=□ \\Box=□ \\blacksquare=■ \\blacktriangle=▲ \\bigstar=★ \\lozenge=◊ "
     "\\checkmark=✓ \\clubsuit=♣ \\diamondsuit=♢ \\heartsuit=♡ \\spadesuit=♠ \\aleph=ℵ \\Re=ℜ "
     "\\Im=ℑ \\hbar=ℏ \\complement=∁ \\surd=√ \\prime=′ \\backslash=\\ \\vdots=⋮ |=| \\vert=| "
     "\\Vert=‖ \\|=‖ \\#=# \\%=% \\_=_ \\&=& \\$=$ .=. /=/ @=@ \"=\" `=‘ {}^\\circ=° "
     "\\mathbb{N}=ℕ \\mathbb{Z}=ℤ \\mathbb{Q}=ℚ \\mathbb{R}=ℝ \\mathbb{C}=ℂ \\Diamond=◊ "
     "\\blacklozenge=⧫ \\triangledown=▽ \\blacktriangledown=▼ \\measuredangle=∡ \\sharp=♯ \\flat=♭ "
     "\\natural=♮ \\wp=℘ \\beth=ℶ \\diagup=╱ \\diagdown=╲ \\backprime=‵ \\maltese=✠ \\S=§ \\P=¶ "
     "\\pounds=£ \\yen=¥"},
    {ATOM_ORDINARY, true, false,
     "\\varGamma=Γ \\varDelta=Δ \\varTheta=Θ \\varLambda=Λ \\varXi=Ξ \\varPi=Π \\varSigma=Σ "
     "\\varUpsilon=Υ \\varPhi=Φ \\varPsi=Ψ \\varOmega=Ω"},
    {ATOM_OPERATOR, false, true,
     "\\sum=∑ \\prod=∏ \\coprod=∐ \\bigcup=⋃ \\bigcap=⋂ \\bigvee=⋁ \\bigwedge=⋀ \\bigoplus=⨁ "
     "\\bigotimes=⨂ \\bigodot=⨀ \\bigsqcup=⨆ \\biguplus=⨄ \\min \\max \\gcd \\lim \\inf \\sup "
     "\\det \\Pr "
     "\\liminf=lim\u202Finf \\limsup=lim\u202Fsup"},
    {ATOM_OPERATOR, false, false,
     "\\int=∫ \\iint=∬ \\oint=∮ \\log \\ln \\lg \\exp \\sin \\cos \\tan \\cot \\sec \\csc "
     "\\arcsin \\arccos \\arctan \\sinh \\cosh \\tanh \\arg \\deg \\dim \\ker \\coth \\hom "
     "\\iiint=∭"},
    {ATOM_BINARY, false, false,
     "+=+ -=− *=∗ \\ast=∗ \\times=× \\cdot=⋅ \\div=÷ \\pm=± \\mp=∓ \\oplus=⊕ \\ominus=⊖ "
     "\\otimes=⊗ \\odot=⊙ \\cup=∪ \\cap=∩ \\sqcup=⊔ \\uplus=⊎ \\setminus=∖ \\land=∧ \\wedge=∧ "
     "\\lor=∨ \\vee=∨ \\veebar=⊻ \\circ=∘ \\bullet=∙ \\star=⋆ \\diamond=⋄ \\bigcirc=◯ "
     "\\boxtimes=⊠ \\circledast=⊛ \\boxplus=⊞ \\sqcap=⊓ \\barwedge=⊼ \\bigtriangleup=△ "
     "\\bigtriangledown=▽ \\dagger=† \\ddagger=‡ \\triangleleft=◃ \\triangleright=▹ \\bmod=mod "
     "\\And=& \\boxminus=⊟ \\boxdot=⊡ \\oslash=⊘ \\circledcirc=⊚ \\dotplus=∔ \\ltimes=⋉ \\rtimes=⋊ "
     "\\smallsetminus=∖ \\centerdot=⋅ \\intercal=⊺ \\amalg=⨿ \\wr=≀ \\lessdot=⋖ \\gtrdot=⋗ \\lhd=⊲ "
     "\\rhd=⊳ \\unlhd=⊴ \\unrhd=⊵ \\curlyvee=⋎ \\curlywedge=⋏"},
    {ATOM_RELATION, false, false,
     "=== <=< >=> :=: \\le=≤ \\leq=≤ \\ge=≥ \\geq=≥ \\leqslant=⩽ \\geqslant=⩾ \\leqq=≦ \\geqq=≧ "
     "\\ne=≠ \\neq=≠ \\nleq=≰ \\ngeq=≱ \\nless=≮ \\ngtr=≯ \\ll=≪ \\gg=≫ \\equiv=≡ \\approx=≈ "
     "\\sim=∼ \\simeq=≃ \\cong=≅ \\lesssim=≲ \\gtrsim=≳ \\propto=∝ \\triangleq=≜ \\doteq=≐ "
     "\\prec=≺ \\succ=≻ \\preceq=⪯ \\succeq=⪰ \\in=∈ \\notin=∉ \\ni=∋ \\subset=⊂ \\supset=⊃ "
     "\\subseteq=⊆ \\supseteq=⊇ \\subsetneq=⊊ \\supsetneq=⊋ \\nsubseteq=⊈ \\sqsubseteq=⊑ \\asymp=≍ "
     "\\lll=⋘ \\ggg=⋙ \\nsim=≁ \\nparallel=∦ \\nrightarrow=↛ \\rightleftharpoons=⇌ "
     "\\circlearrowleft=↺ \\circlearrowright=↻ \\mid=∣ \\nmid=∤ "
     "\\parallel=∥ \\perp=⊥ \\vdash=⊢ \\models=⊨ \\therefore=∴ \\because=∵ \\to=→ \\rightarrow=→ "
     "\\gets=← \\leftarrow=← \\uparrow=↑ \\downarrow=↓ \\leftrightarrow=↔ \\updownarrow=↕ "
     "\\Rightarrow=⇒ \\Leftarrow=⇐ \\Leftrightarrow=⇔ \\Uparrow=⇑ \\Downarrow=⇓ \\nearrow=↗ "
     "\\searrow=↘ \\swarrow=↙ \\nwarrow=↖ \\mapsto=↦ \\longrightarrow=⟶ \\longleftarrow=⟵ "
     "\\longleftrightarrow=⟷ \\Longrightarrow=⟹ \\implies=⟹ \\Longleftarrow=⟸ \\impliedby=⟸ "
     "\\Longleftrightarrow=⟺ \\iff=⟺ \\rightsquigarrow=⇝ \\leadsto=⇝ \\hookleftarrow=↩ "
     "\\hookrightarrow=↪ \\longmapsto=⟼ \\Updownarrow=⇕ \\nleftarrow=↚ \\nRightarrow=⇏ "
     "\\nLeftarrow=⇍ \\nleftrightarrow=↮ \\nLeftrightarrow=⇎ \\leftrightarrows=⇆ "
     "\\rightleftarrows=⇄ \\rightrightarrows=⇉ \\leftleftarrows=⇇ \\upuparrows=⇈ "
     "\\downdownarrows=⇊ \\twoheadrightarrow=↠ \\twoheadleftarrow=↞ \\rightarrowtail=↣ "
     "\\dashrightarrow=⇢ \\dashleftarrow=⇠ \\curvearrowleft=↶ \\curvearrowright=↷ "
     "\\rightharpoonup=⇀ \\leftharpoonup=↼ \\leftrightharpoons=⇋ \\Lsh=↰ \\Rsh=↱ \\nleqslant=≰ "
     "\\ngeqslant=≱ \\lneq=⪇ \\gneq=⪈ \\lneqq=≨ \\gneqq=≩ \\lessgtr=≶ \\gtrless=≷ \\lessapprox=⪅ "
     "\\gtrapprox=⪆ \\approxeq=≊ \\backsim=∽ \\thicksim=∼ \\thickapprox=≈ \\ncong=≇ \\circeq=≗ "
     "\\preccurlyeq=≼ \\succcurlyeq=≽ \\nprec=⊀ \\nsucc=⊁ \\nsupseteq=⊉ \\subseteqq=⊆ "
     "\\supseteqq=⊇ \\subsetneqq=⊊ \\supsetneqq=⊋ \\varsubsetneq=⊊ \\sqsubset=⊏ \\sqsupset=⊐ "
     "\\sqsupseteq=⊒ \\owns=∋ \\dashv=⊣ \\vDash=⊨ \\nvdash=⊬ \\bowtie=⋈ \\Join=⋈ \\smile=⌣ "
     "\\frown=⌢ \\vartriangle=△ \\vartriangleleft=⊲ \\vartriangleright=⊳ \\trianglelefteq=⊴ "
     "\\trianglerighteq=⊵ \\blacktriangleleft=◀ \\blacktriangleright=▶"},
    {ATOM_OPEN, false, false,
     "(=( [=[ \\lbrack=[ \\{={ \\lbrace={ \\lfloor=⌊ \\lceil=⌈ \\langle=⟨ \\lvert=| \\lVert=‖ "
     "\\ulcorner=⌜ \\llcorner=⌞"},
    {ATOM_CLOSE, false, false,
     ")=) ]=] \\rbrack=] \\}=} \\rbrace=} \\rfloor=⌋ \\rceil=⌉ \\rangle=⟩ \\rvert=| \\rVert=‖ "
     "!=! ?=? \\urcorner=⌝ \\lrcorner=⌟"},
    {ATOM_PUNCTUATION, false, false, ",=, ;=; \\colon=:"},
    {ATOM_INNER, false, false,
     "\\ldots=… \\dots=… \\dotsc=… \\cdots=⋯ \\dotsb=⋯ \\ddots=⋱ \\dotsm=⋯ \\dotsi=⋯ \\dotso=…"},
    {ATOM_SPACE, false, false,
     "\\,=\u202F \\thinspace=\u202F \\:=\u2005 \\>=\u2005 \\;=\u2004 \\enspace=\u2002 "
     "\\quad=\u2003 \\qquad=\u2003\u2003 \\!= \\allowbreak= \\nonumber= \\notag= \\medspace=\u2005 "
     "\\thickspace=\u2004 \\enskip=\u2002 \\negthinspace= \\nobreak= \\mathstrut= \\relax="},
};

/* What some sites take and LaTeX does not, or the other way round, and the entry that it means. */
static const char *const aliases[][2] = {{"\\lt", "<"},
                                         {"\\gt", ">"},
                                         {"\\infin", "\\infty"},
                                         {"\\rarr", "\\to"},
                                         {"\\larr", "\\gets"},
                                         {"\\isin", "\\in"},
                                         {"\\exist", "\\exists"},
                                         {"\\empty", "\\emptyset"},
                                         {"\\plusmn", "\\pm"},
                                         {"\\lang", "\\langle"},
                                         {"\\rang", "\\rangle"},
                                         {"\\N", "ℕ"},
                                         {"\\Z", "ℤ"},
                                         {"\\R", "ℝ"},
                                         {"\\degree", "°"},
                                         {"·", "\\cdot"},
                                         {"\\Rarr", "\\Rightarrow"},
                                         {"\\sdot", "\\cdot"},
                                         {"\\Larr", "\\Leftarrow"},
                                         {"\\harr", "\\leftrightarrow"},
                                         {"\\lrarr", "\\leftrightarrow"},
                                         {"\\Harr", "\\Leftrightarrow"},
                                         {"\\Lrarr", "\\Leftrightarrow"},
                                         {"\\uarr", "\\uparrow"},
                                         {"\\darr", "\\downarrow"},
                                         {"\\sub", "\\subset"},
                                         {"\\sube", "\\subseteq"},
                                         {"\\bull", "\\bullet"},
                                         {"\\dag", "\\dagger"},
                                         {"\\ddag", "\\ddagger"},
                                         {"\\lparen", "("},
                                         {"\\rparen", ")"},
                                         {"\\>", "\\:"}};

/* The same space under three spellings, of which ~ would end a formula on DMOJ. */
static const Symbol word_space = {"\\ ", "\u00A0", ATOM_SPACE, false, false};

static void add_family(GHashTable *table, size_t family) {
    g_auto(GStrv) entries = g_strsplit(families[family].entries, " ", -1);
    for (GStrv entry = entries; *entry; entry++) {
        char *const sign = strchr(*entry + 1, '=');
        if (sign) *sign = '\0';
        const Symbol found = {g_intern_string(*entry),
                              g_intern_string(sign ? sign + 1 : *entry + 1), families[family].atom,
                              families[family].is_italic, families[family].takes_limits};
        Symbol *const symbol = g_memdup2(&found, sizeof found);
        g_hash_table_insert(table, (char *)symbol->tex, symbol);
        if (!g_str_is_ascii(symbol->text) && !g_hash_table_contains(table, symbol->text))
            g_hash_table_insert(table, (char *)symbol->text, symbol);
    }
}

static gpointer make_table(gpointer unused) {
    (void)unused;
    GHashTable *const table = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) add_family(table, i);
    return table;
}

const Symbol *symbol_find(const char *token) {
    static GOnce once = G_ONCE_INIT;
    static const char *const spaces[] = {"\\ ", "~", "\\space", "\u00A0", NULL};
    if (g_strv_contains(spaces, token)) return &word_space;
    for (size_t i = 0; i < G_N_ELEMENTS(aliases); i++)
        if (g_str_equal(aliases[i][0], token)) token = aliases[i][1];
    return g_hash_table_lookup(g_once(&once, make_table, NULL), token);
}
