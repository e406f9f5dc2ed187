<?xml version="1.0" encoding="UTF-8"?>
<!-- How a worksheet looks in Word. Lengths are in twentieths of a point, and fonts in halves.
     All of a question but its reason keeps with what follows, so no page ends inside it. -->
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
  <w:docDefaults>
    <w:rPrDefault><w:rPr>
      <w:rFonts w:hint="{hint}" w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial" w:eastAsia="SimSun"/>
      <w:sz w:val="21"/><w:lang w:val="en-US" w:eastAsia="zh-CN"/>
    </w:rPr></w:rPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>

  <!-- Those that pandoc uses -->
  <w:style w:type="paragraph" w:styleId="BodyText">
    <w:name w:val="Body Text"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="80" w:after="80" w:line="264" w:lineRule="auto"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="FirstParagraph">
    <w:name w:val="First Paragraph"/><w:basedOn w:val="BodyText"/><w:qFormat/>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading1">
    <w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:after="120"/><w:outlineLvl w:val="0"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="34"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading2">
    <w:name w:val="heading 2"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="220"/><w:outlineLvl w:val="1"/></w:pPr>
    <w:rPr><w:b/><w:sz w:val="23"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:styleId="Heading3">
    <w:name w:val="heading 3"/><w:basedOn w:val="Heading2"/><w:qFormat/>
    <w:pPr><w:spacing w:before="140"/><w:outlineLvl w:val="2"/></w:pPr>
    <w:rPr><w:sz w:val="21"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Compact">
    <w:name w:val="Compact"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:before="20" w:after="20"/></w:pPr>
    <w:rPr><w:sz w:val="17"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="SourceCode">
    <w:name w:val="Source Code"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:keepLines/><w:spacing w:before="80" w:after="80"/><w:ind w:left="320"/></w:pPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="VerbatimChar">
    <w:name w:val="Verbatim Char"/><w:qFormat/>
    <w:rPr>
      <w:rFonts w:hint="default" w:ascii="Consolas" w:hAnsi="Consolas"/><w:noProof/><w:sz w:val="19"/>
    </w:rPr>
  </w:style>
  <w:style w:type="table" w:default="1" w:styleId="Table">
    <w:name w:val="Table"/>
    <w:tblPr>
      <w:tblInd w:w="320" w:type="dxa"/>
      <w:tblBorders>
        <w:top w:val="single" w:sz="6" w:space="0" w:color="333333"/>
        <w:left w:val="single" w:sz="6" w:space="0" w:color="333333"/>
        <w:bottom w:val="single" w:sz="6" w:space="0" w:color="333333"/>
        <w:right w:val="single" w:sz="6" w:space="0" w:color="333333"/>
        <w:insideH w:val="single" w:sz="6" w:space="0" w:color="333333"/>
        <w:insideV w:val="single" w:sz="6" w:space="0" w:color="333333"/>
      </w:tblBorders>
      <w:tblCellMar><w:left w:w="100" w:type="dxa"/><w:right w:w="100" w:type="dxa"/></w:tblCellMar>
    </w:tblPr>
  </w:style>

  <!-- Those that filter.lua uses -->
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="KeptText">
    <w:name w:val="Kept Text"/><w:basedOn w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:keepLines/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Picture">
    <w:name w:val="Picture"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="60"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Cell">
    <w:name w:val="Cell"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="70" w:after="70"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Reason">
    <w:name w:val="Reason"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepLines/><w:spacing w:before="80" w:after="40"/><w:ind w:left="320"/></w:pPr>
    <w:rPr><w:color w:val="333333"/><w:sz w:val="19"/></w:rPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Line1">
    <w:name w:val="Line 1"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:before="70" w:after="70"/><w:ind w:left="320"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Line2">
    <w:name w:val="Line 2"/><w:basedOn w:val="Line1"/><w:qFormat/>
    <w:pPr><w:ind w:left="720"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Line3">
    <w:name w:val="Line 3"/><w:basedOn w:val="Line1"/><w:qFormat/>
    <w:pPr><w:ind w:left="1120"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Line4">
    <w:name w:val="Line 4"/><w:basedOn w:val="Line1"/><w:qFormat/>
    <w:pPr><w:ind w:left="1520"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Line5">
    <w:name w:val="Line 5"/><w:basedOn w:val="Line1"/><w:qFormat/>
    <w:pPr><w:ind w:left="1920"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Line6">
    <w:name w:val="Line 6"/><w:basedOn w:val="Line1"/><w:qFormat/>
    <w:pPr><w:ind w:left="2320"/></w:pPr>
  </w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="WritingLine">
    <w:name w:val="Writing Line"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr>
      <w:keepNext/>
      <w:pBdr>
        <w:bottom w:val="single" w:sz="6" w:space="0" w:color="333333"/>
        <w:between w:val="single" w:sz="6" w:space="0" w:color="333333"/>
      </w:pBdr>
      <w:spacing w:line="460" w:lineRule="exact"/><w:ind w:left="320"/>
    </w:pPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="AnswerBox">
    <w:name w:val="Answer Box"/><w:qFormat/>
    <w:rPr><w:sz w:val="26"/><w:bdr w:val="single" w:sz="6" w:space="2" w:color="333333"/></w:rPr>
  </w:style>
  <w:style w:type="character" w:customStyle="1" w:styleId="Rule">
    <w:name w:val="Rule"/><w:qFormat/>
    <w:rPr><w:sz w:val="21"/><w:u w:val="single"/></w:rPr>
  </w:style>
</w:styles>
