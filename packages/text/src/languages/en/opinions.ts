/** The words by which a reviewer praises and complains. Other forms are found by their stems. */
export const opinions = {
  praise: `good great excellent superb fantastic wonderful amazing awesome outstanding terrific brilliant
    perfect perfectly nice lovely best love enjoy adore happy pleased glad satisfied delighted thrilled
    impressed recommend favorite favourite easy effortless fast quick affordable bargain worth sturdy
    durable reliable comfortable comfy beautiful gorgeous cute fun useful helpful handy convenient
    friendly polite courteous attentive tasty delicious yummy fresh crisp smooth flawless well`,
  complaint: `bad poor poorly terrible awful horrible dreadful lousy worst worse mediocre hate dislike
    disappointed unhappy annoying frustrating irritating regret unfortunately sadly waste useless
    worthless junk garbage trash crap suck scam ripoff ridiculous unacceptable broke broken break fail
    failure faulty defective defect malfunction died dead stopped quit burned leak crack flimsy cheaply
    glitch buggy crash freeze problem issue trouble complaint difficult confusing slow overpriced
    expensive rude unhelpful unfriendly unprofessional dirty filthy stale bland tasteless soggy greasy
    disgusting gross uncomfortable unreliable unusable noisy tinny ugly wrong refund returned avoid too`,
  lookalike: "useful helpful wonderful pleased affordable polite attentive quit",
  contrast: "but",
};
