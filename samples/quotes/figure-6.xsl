<?xml version="1.0" encoding="UTF-8"?>
<!-- The rule of Figure 6 of the anchors-and-hops paper. Its first template leads past the cells of the layout, which
     contain "Last Trade" too. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
  <xsl:output indent="yes"/>
  <xsl:template match="/">
    <QUOTE><xsl:apply-templates select="//td[not(.//td)]"/></QUOTE>
  </xsl:template>
  <xsl:template match="td[contains(.,'Last Trade')]">
    <PRICE><xsl:value-of select="b"/></PRICE>
    <NAME><xsl:value-of select="../preceding-sibling::tr//b"/></NAME>
  </xsl:template>
  <xsl:template match="text()"/>
</xsl:stylesheet>
