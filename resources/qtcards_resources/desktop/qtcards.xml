<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-qtcards-save">
    <comment>qtcards saved game</comment>
    <comment xml:lang="de">qtcards-Spielstand</comment>
    <comment xml:lang="fr">partie qtcards enregistrée</comment>
    <sub-class-of type="application/json"/>
    <icon name="qtcards"/>
    <glob pattern="*.qtcards"/>
    <magic priority="60">
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;qtcards-save&quot;"/>
    </magic>
  </mime-type>
</mime-info>
